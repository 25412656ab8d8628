import { isContainer } from '@proj/common';
import { type Problem, type Result, whyNotMove } from '@proj/fish-core';
import { drawSvg, drawText, parseScene, type Scene } from '@proj/fish-core/pictures';
import { type Command, Option } from 'commander';
import { CommandError } from '../io/exit.js';
import { print, printJson } from '../io/output.js';
import { examples } from '../io/program.js';
import { forEachInput } from './inputs.js';

const SCENES = { expects: 'a board, a state or the input of a harness', parse: parseDrawing };

interface Drawing {
  readonly scene: Scene;
  /** What is wrong with the move of an `xtree` input. The move in a replay has been made already. */
  readonly illegal?: Problem;
}

function parseDrawing(value: unknown): Result<Drawing> {
  const parsed = parseScene(value);
  if (!parsed.ok) return parsed;
  const { state, move } = parsed.value;
  const isToBeMade = move && isContainer(value) && 'from' in value;
  return {
    ok: true,
    value: { scene: parsed.value, ...(isToBeMade && { illegal: whyNotMove(state, move) }) },
  };
}

interface ShowOptions {
  readonly svg?: boolean;
  readonly json?: boolean;
}

export function addShowCommand(program: Command): void {
  program
    .command('show')
    .description(`Draw ${SCENES.expects}.`)
    .argument('[file]', 'JSON; standard input if "-" or left out')
    .option('--svg', 'draw as SVG instead of text')
    .addOption(new Option('--json', 'print what would be drawn, as JSON').conflicts('svg'))
    .addHelpText('after', examples('penguins show 1-in.json --svg > board.svg'))
    .action(show);
}

async function show(file: string | undefined, { svg, json }: ShowOptions): Promise<void> {
  let count = 0;
  await forEachInput(file, SCENES, ({ scene, illegal }) => {
    const isFirst = count++ === 0;
    if (svg && !isFirst) {
      throw new CommandError('an SVG file holds one picture, so only the first value is drawn');
    }
    if (json) printJson(scene);
    else print(svg ? drawSvg(scene) : `${isFirst ? '' : '\n'}${drawText(scene)}`);
    if (illegal) throw new CommandError(`the move is illegal: ${illegal.message}`);
  });
}
