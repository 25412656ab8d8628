import {
  type Board,
  classicBoard,
  FishError,
  newGame,
  penguinsPerPlayer,
  randomBoard,
  type Rules,
} from '@proj/fish-core';
import { parseScene } from '@proj/fish-core/pictures';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { CommandError } from '../io/exit.js';
import { readOne } from '../io/one-value.js';
import { BOARD_LIMIT } from './inputs.js';
import { parseCount, parseSeed } from '../io/program.js';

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
 * The boards that the options ask for, by number. All have room for the penguins of `players`.
 * With `usualFish`, boards are made even if no option asks; otherwise the classic one is the default.
 */
export async function boardsFor(
  options: BoardOptions,
  players: number,
  usualFish?: number,
): Promise<(index: number) => Board> {
  const { rules, board, rows = SIDE, columns = SIDE, holes = 0 } = options;
  const fish = options.fish ?? (rules ? undefined : usualFish) ?? 'random';
  const isMade =
    [options.rows, options.columns, options.fish, options.holes].some((value) =>
      value !== undefined
    ) || (fish !== 'random' && board === undefined);
  const given = board !== undefined && board !== 'classic'
    ? await readOne(board, 'a board', parseScene, BOARD_LIMIT)
    : undefined;

  const boardAt = (index: number): Board => {
    const seed = subSeed(options.seed, index);
    if (!isMade) return given?.state.board ?? classicBoard(seed);
    if (holes > rows * columns) {
      throw new CommandError(`a board of ${rows} by ${columns} has no room for ${holes} holes`);
    }
    const minOneFishTiles = rules
      ? Math.min(players * penguinsPerPlayer(players), rows * columns - holes)
      : 0;
    const tiles = randomBoard({ rows, columns, holes, seed, minOneFishTiles });
    return fish === 'random' ? tiles : tiles.map((row) => row.map((tile) => tile && fish));
  };
  try {
    // Every board has as many tiles to start on as this check needs, so one stands for all.
    newGame(boardAt(0), players, rules);
  } catch (error) {
    throw error instanceof FishError ? new CommandError(error.message) : error;
  }
  return boardAt;
}

/** Far apart for neighbouring seeds, so that two matches share no boards. */
export function subSeed(seed: number, index: number): number {
  return (Math.imul(seed, 0x9e3779b1) + index) >>> 0;
}
