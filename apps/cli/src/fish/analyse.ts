import { type Action, formatPosition, type Position, type State } from '@proj/fish-core';
import { drawText, parseScene } from '@proj/fish-core/pictures';
import {
  analyse,
  analysePlacement,
  type Analysis,
  type AnalysisOptions,
} from '@proj/fish-strategy/engine';
import { type Command, Option } from 'commander';
import { CommandError } from '../io/exit.js';
import { print, printJson } from '../io/output.js';
import { examples, parseCount, parseSeconds } from '../io/program.js';
import { signed, table } from '../io/table.js';
import { forEachInput } from './inputs.js';

interface Options {
  readonly time: number;
  readonly nodes?: number;
  readonly top: number;
  readonly place?: boolean;
  readonly penguins?: number;
  readonly json?: boolean;
}

const STATES = { expects: 'a state, or the input of a harness that holds one', parse: parseScene };
const LONGEST_LINE = 4;

export function addAnalyseCommand(program: Command): void {
  program
    .command('analyse')
    .alias('analyze')
    .description("Rank the first player's moves, or its placements, with the engine.")
    .argument('[file]', `${STATES.expects}; standard input if "-" or left out`)
    .option('--time <seconds>', 'how long to think', parseSeconds, 1)
    .addOption(
      new Option('--nodes <count>', 'think for so many nodes instead, which repeats exactly')
        .argParser(parseCount).conflicts('time'),
    )
    .option('--top <count>', 'how many to rank', parseCount, 5)
    .option('--place', 'rank placements')
    .option('--penguins <count>', 'how many each player places (default: 6 - players)', parseCount)
    .option('--json', 'print the analysis as JSON')
    .addHelpText('after', examples('penguins analyse state.json --time 2s'))
    .action((file: string | undefined, options: Options) =>
      forEachInput(file, STATES, ({ state }) => {
        report(state, options);
      })
    );
}

function report(
  state: State,
  { time, nodes, top, place, penguins = 6 - state.players.length, json }: Options,
): void {
  const [mover] = state.players;
  if (!mover) throw new CommandError('there is no player to analyse for');
  const options: AnalysisOptions = nodes
    ? { nodes, lines: top }
    : { milliseconds: 1000 * time, now: () => performance.now(), lines: top };

  if (place) {
    if (mover.places.length >= penguins) {
      throw new CommandError(
        `${mover.color} has placed its ${penguins} penguins; leave out --place, or raise --penguins`,
      );
    }
    const analysis = analysePlacement(state, { ...options, penguins });
    if (json) printJson(analysis);
    else {
      print(
        `${drawText({ state, focus: analysis.best[0]?.choice })}\n\n${
          ranked(analysis, `${mover.color} has nowhere to place.`)
        }`,
      );
    }
  } else {
    const analysis = analyse(state, options);
    const none = `${mover.color} has no move.${
      mover.places.length === 0 ? ' For placements, add --place.' : ''
    }`;
    if (json) printJson(analysis);
    else {
      print(`${drawText({ state, move: analysis.best[0]?.choice })}\n\n${ranked(analysis, none)}`);
    }
  }
}

function ranked(
  { best, proven, exact, depth, nodes }: Analysis<Position> | Analysis<Exclude<Action, false>>,
  none: string,
): string {
  if (best.length === 0) return none;
  const rows = best.map((
    { choice, score, outcome, line },
    index,
  ) => [
    `${index + 1}.`,
    format(choice),
    signed(score, exact ? 0 : 1),
    outcome ?? '',
    line.slice(1, 1 + LONGEST_LINE).map(format).join(' ')
    + (line.length > 1 + LONGEST_LINE ? ' ...' : ''),
  ]);
  const certainty = exact
    ? 'The result is proven, and the margins are exact.'
    : proven
    ? 'The result is proven, and the margins are estimates.'
    : 'The result is not proven.';
  return [
    table('rlrll', [['', 'choice', 'margin', 'proven', 'then'], ...rows]),
    `${certainty} Depth ${depth}, ${nodes.toLocaleString('en')} nodes.`,
  ].join('\n\n');
}

function format(choice: Position | Action): string {
  if (!choice) return 'skip';
  return isPosition(choice) ? formatPosition(choice) : choice.map(formatPosition).join('-');
}

function isPosition(choice: Position | Exclude<Action, false>): choice is Position {
  return typeof choice[0] === 'number';
}
