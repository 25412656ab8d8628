import { escapeControls } from '@proj/common';
import { attempt } from '@proj/common/fish';
import { type BoardRecipe, makeBoard, type Rules } from '@proj/fish-core';
import { parseScene } from '@proj/fish-core/pictures';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { CommandError } from '../io/exit.js';
import { readOne } from '../io/one-value.js';
import { tell } from '../io/output.js';
import { parseCount, parseSeed } from '../io/program.js';
import { BOARD_LIMIT } from './inputs.js';

export interface BoardOptions {
  readonly rules?: Rules;
  readonly board?: string;
  readonly rows?: number;
  readonly columns?: number;
  readonly fish?: number | 'random';
  readonly holes?: number;
  readonly seed: number;
}

const SIDE = 5;

export function addBoardOptions(command: Command, usualBoard: string): Command {
  return command
    .addOption(
      new Option('--rules <rules>', "the board game's rules, and its board unless one is given")
        .choices(['classic']),
    )
    .addOption(
      new Option(
        '--board <board>',
        `"classic", or a JSON file with a board (default: ${usualBoard})`,
      )
        .conflicts(['rows', 'columns', 'fish', 'holes']),
    )
    .option('--rows <count>', `make boards with this many rows (default: ${SIDE})`, parseCount)
    .option('--columns <count>', `and columns (default: ${SIDE})`, parseCount)
    .option('--fish <count>', 'and fish on each tile: 1 to 5, or "random"', parseFish)
    .option(
      '--holes <count>',
      'and holes, at random',
      (text) => (text === '0' ? 0 : parseCount(text)),
    )
    .option('--seed <number>', 'decides all that is random', parseSeed, 1);
}

function parseFish(text: string): number | 'random' {
  if (text === 'random') return text;
  if (/^[1-5]$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected 1 to 5, or "random".');
}

/**
 * The recipe that the flags ask for, once it is known to have room for the penguins of `players`.
 * With `usualFish`, boards are rectangles even if no flag asks; otherwise they are classic ones.
 */
export async function recipeFor(
  options: BoardOptions,
  players: number,
  usualFish?: number,
): Promise<BoardRecipe> {
  const { rules, seed } = options;
  const recipe = await readRecipe(options, rules === 'classic' ? undefined : usualFish);
  const trial = attempt(() => makeBoard(recipe, { seed, players, rules }));
  if (!trial.ok) throw new CommandError(trial.error.message);
  return recipe;
}

async function readRecipe(options: BoardOptions, usualFish?: number): Promise<BoardRecipe> {
  const { board, rules, rows, columns, holes, fish = usualFish } = options;
  if (board !== undefined) return board === 'classic' ? board : readBoard(board, rules);
  if ([rows, columns, holes, fish].every((flag) => flag === undefined)) return 'classic';
  return { rows: rows ?? SIDE, columns: columns ?? SIDE, holes, fish };
}

async function readBoard(file: string, rules: Rules | undefined): Promise<BoardRecipe> {
  const { state } = await readOne(file, 'a board', parseScene, BOARD_LIMIT);
  const leftOut = [
    ...(state.players.length > 0 ? ['its players, with their penguins and scores'] : []),
    ...(state.rules === 'classic' && rules !== 'classic'
      ? ['its rules (add --rules classic)']
      : []),
  ];
  if (leftOut.length > 0) {
    tell(
      escapeControls(`${file}: only the board is used; this leaves out ${leftOut.join(', and ')}`),
    );
  }
  return state.board;
}
