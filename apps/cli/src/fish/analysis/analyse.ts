import { table } from '@proj/common/table';
import type { Move, Player, Position, State } from '@proj/fish-core';
import { drawText, parseScene } from '@proj/fish-core/pictures';
import {
  analyse,
  analysePlacement,
  type Analysis,
  type RankedChoice,
  reviewMove,
  reviewPlacement,
} from '@proj/fish-strategy/engine';
import { type Command, Option } from 'commander';
import { CommandError } from '../../io/exit.js';
import { print, printJson, tell } from '../../io/output.js';
import { examples, parseCount } from '../../io/program.js';
import { signed } from '../../io/signed.js';
import { rethrowAsBadInput } from '../errors.js';
import { forEachInput } from '../inputs.js';
import { addBudgetOptions, budgetOf, type BudgetOptions } from './budget.js';
import { formatChoice, isPosition, marking, parseChoice } from './choice.js';

interface Options extends BudgetOptions {
  readonly top: number;
  readonly place?: boolean;
  readonly move?: Move | Position;
  readonly penguins?: number;
  readonly json?: boolean;
}

const STATES = { expects: 'a state, or the input of a harness that holds one', parse: parseScene };
const LONGEST_LINE = 4;

export function addAnalyseCommand(program: Command): void {
  const command = program
    .command('analyse')
    .alias('analyze')
    .description("Rank the first player's moves, or its placements, with the engine.")
    .argument('[file]', `${STATES.expects}; standard input if "-" or left out`);
  addBudgetOptions(command, 'how long to think', 1)
    .option('--top <count>', 'how many to rank', parseCount, 5)
    .option('--place', 'rank placements')
    .addOption(
      new Option('--move <move>', 'compare this move, or placement, with the best')
        .argParser(parseChoice).conflicts('top'),
    )
    .option('--penguins <count>', 'how many each player places (default: 6 - players)', parseCount)
    .option('--json', 'print the analysis as JSON')
    .addHelpText(
      'after',
      examples(
        'penguins analyse state.json --time 2s',
        'penguins analyse state.json --move 0,0-2,0',
      ),
    )
    .action((file: string | undefined, options: Options) =>
      forEachInput(file, STATES, ({ state }) => {
        try {
          report(state, options);
        } catch (error) {
          rethrowAsBadInput(error);
        }
      })
    );
}

function report(state: State, options: Options): void {
  const { move, penguins = 6 - state.players.length } = options;
  const [mover] = state.players;
  if (!mover) throw new CommandError('there is no player to analyse for');
  if (options.place && move && !isPosition(move)) {
    throw new CommandError('with --place, --move takes a placement such as 0,0');
  }
  const isPlacing = move ? isPosition(move) : options.place === true;
  const hasPlacedAll = mover.places.length >= penguins;
  if (isPlacing && hasPlacedAll) {
    const placed = `${mover.color} has placed its ${penguins} penguins`;
    throw new CommandError(`${placed}; leave out --place, or raise --penguins`);
  }
  // Every move scores, so this game has not got past its placements, unless it was made up.
  const hasBegun = state.players.some(({ score }) => score > 0);
  if (!isPlacing && !hasPlacedAll && !hasBegun && mover.places.length > 0 && !move) {
    const placed = `${mover.color} has ${mover.places.length} of ${penguins} penguins`;
    tell(`penguins: ${placed}, and these are its moves; for placements, add --place`);
  }
  if (move) printReview(state, move, { ...options, penguins });
  else printRanking(state, mover, { ...options, penguins });
}

function printRanking(state: State, mover: Player, options: Options): void {
  const { top, place, penguins, json } = options;
  const budget = { ...budgetOf(options), lines: top };
  const analysis: Analysis<Position | Move> = place
    ? analysePlacement(state, { ...budget, penguins })
    : analyse(state, budget);
  if (json) {
    printJson(analysis);
    return;
  }
  const { best, exact } = analysis;
  print(`${drawText({ state, ...marking(best[0]?.choice) })}\n`);
  if (best.length > 0) {
    const rows = best.map((choice, index) => [`${index + 1}.`, choice] as const);
    print(`${choiceTable(rows, exact)}\n\n${certainty(analysis)}`);
  } else if (place) print(`${mover.color} has nowhere to place.`);
  else {
    const hint = mover.places.length === 0 ? ' For placements, add --place.' : '';
    print(`${mover.color} has no move.${hint}`);
  }
}

function printReview(state: State, choice: Position | Move, options: Options): void {
  const budget = budgetOf(options);
  const review = isPosition(choice)
    ? reviewPlacement(state, choice, { ...budget, penguins: options.penguins })
    : reviewMove(state, choice, budget);
  if (options.json) {
    printJson(review);
    return;
  }
  const { played, best, loss, exact } = review;
  const verdict = loss === 0
    ? `${exact ? 'No choice is' : 'The engine found nothing'} better.`
    : `It loses ${exact ? `exactly ${loss}` : `about ${loss.toFixed(1)}`} fish.`;
  print(
    [
      drawText({ state, ...marking(choice) }),
      choiceTable([['yours', played], ['best', best]], exact),
      verdict,
    ].join('\n\n'),
  );
}

function choiceTable(
  rows: readonly (readonly [label: string, ranked: RankedChoice<Position | Move>])[],
  isExact: boolean,
): string {
  return table('rlrll', [
    ['', 'choice', 'margin', 'proven', 'then'],
    ...rows.map((
      [label, { choice, score, outcome, line }],
    ) => [
      label,
      formatChoice(choice),
      signed(score, isExact ? 0 : 1),
      outcome ?? '',
      line.slice(1, 1 + LONGEST_LINE).map(formatChoice).join(' ')
      + (line.length > 1 + LONGEST_LINE ? ' ...' : ''),
    ]),
  ]);
}

function certainty({ proven, exact, depth, nodes }: Analysis<Position | Move>): string {
  const result = exact
    ? 'proven, and the margins are exact'
    : proven
    ? 'proven, and the margins are estimates'
    : 'not proven';
  return `The result is ${result}. Depth ${depth}, ${nodes.toLocaleString('en')} nodes.`;
}
