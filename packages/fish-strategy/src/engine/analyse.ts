import { type Action, boardSize, type Move, type Position, type State } from '@proj/fish-core';
import { requireBoardWithinLimit, requireWhole } from '../refusals.js';
import type { Analysis, RankedChoice } from './analysis.js';
import { Islands } from './endgame/island-solver.js';
import { Outlook } from './endgame/partition.js';
import { FISH } from './eval/evaluate.js';
import { requireBudget } from './options.js';
import type { AnalysisOptions, PlacementOptions } from './options.js';
import type { Grid } from './position/grid.js';
import { fromOf, NO_MOVE, toOf } from './position/move-list.js';
import { Game } from './position/position.js';
import { Root } from './search/root.js';
import { Meter } from './search/timeman.js';

/** The first player's best moves, as far as the budget can tell. */
export function analyse(state: State, options: AnalysisOptions): Analysis<Move> {
  const moveOf = (
    grid: Grid,
    move: number,
  ): Move => [grid.positionOf(fromOf(move)), grid.positionOf(toOf(move))];
  return analyseGame<Move>(state, options, 0, (grid, line) => ({
    choice: moveOf(grid, line[0]),
    line: line.map((move): Action => move !== NO_MOVE && moveOf(grid, move)),
  }));
}

/** The best tiles for the first player's next penguin, as far as the budget can tell. */
export function analysePlacement(state: State, options: PlacementOptions): Analysis<Position> {
  const fewest = (state.players.at(0)?.places.length ?? 0) + 1;
  const { penguins = Math.max(fewest, 6 - state.players.length) } = options;
  requireWhole('penguins', penguins, fewest);
  return analyseGame<Position>(state, options, penguins, (grid, line) => ({
    choice: grid.positionOf(toOf(line[0])),
    line: line.filter((move) => move !== NO_MOVE).map((move) => grid.positionOf(toOf(move))),
  }));
}

/** Whether no other player can reach any tile that the first player can. */
export function hasOnlyIslands(state: State): boolean {
  requireBoardWithinLimit(boardSize(state.board));
  if (state.players.length === 0) return false;
  const game = new Game(state, 0);
  const outlook = new Outlook(game, new Islands(game, new Meter({ nodes: 1 })));
  outlook.scan();
  return !(outlook.contenders & 1);
}

function analyseGame<T>(
  state: State,
  options: AnalysisOptions,
  penguins: number,
  describe: (grid: Grid, line: number[]) => Pick<RankedChoice<T>, 'choice' | 'line'>,
): Analysis<T> {
  requireBudget(options);
  const { lines = 1 } = options;
  requireWhole('lines', lines, 1);
  const meter = new Meter(options);
  requireBoardWithinLimit(boardSize(state.board));

  const nothing = { best: [], proven: false, exact: false, depth: 0, nodes: 0 };
  if (state.players.length === 0) return nothing;
  const game = new Game(state, penguins);
  if (penguins > 0 && game.placementsLeft === 0) return nothing;
  const root = new Root(game, meter, lines);
  if (root.candidates.length === 0) return nothing;
  root.run();

  const { judge, candidates } = root;
  const chosen = judge.choose(candidates, lines);
  const values = judge.descendingValues(chosen);
  const best = chosen.map((candidate, index): RankedChoice<T> => {
    const { choice, line } = describe(game.grid, root.lineOf(candidate));
    const score = toHundredths(game.headStart + values[index] / FISH);
    const outcome = judge.outcomeOf(candidate);
    return { choice, score, line, ...(outcome && { outcome }) };
  });
  const proven = judge.isProvenBest(chosen[0], candidates);
  return { best, proven, exact: root.isExact, depth: root.depth, nodes: meter.used };
}

function toHundredths(value: number): number {
  // Adding zero turns -0 into 0.
  return Number(value.toFixed(2)) + 0;
}
