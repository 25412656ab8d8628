import { requireWhole } from '@proj/common/fish';
import type { Move, Position, State } from '@proj/fish-core';
import { checkState } from '../check-state.js';
import type { Analysis, RankedChoice } from './analysis.js';
import { type Codec, MOVES, PLACEMENTS } from './codec.js';
import { IslandSolver } from './endgame/island-solver.js';
import { Partition } from './endgame/partition.js';
import { FISH_VALUE } from './eval/evaluate.js';
import { requireBudget } from './options.js';
import type { AnalysisOptions, PlacementOptions } from './options.js';
import { EnginePosition } from './position/position.js';
import { RootSearch } from './search/root.js';
import { TimeManager } from './search/timeman.js';

/**
 * Searches the state within the budget, and returns the first player's best moves with their
 * scores, expected lines and any proven outcomes. The moves are legal however small the budget.
 *
 * Throws a `FishError` for a bad option, or a state that `parseState` refuses.
 *
 * @example
 * ```ts
 * import type { State } from '@proj/fish-core';
 * import { analyse } from '@proj/fish-strategy/engine';
 *
 * const state: State = {
 *   board: [[1, 2, 3], [4, 0, 2], [2, 5, 1], [3, 1, 2]],
 *   players: [
 *     { color: 'red', score: 0, places: [[0, 0]] },
 *     { color: 'white', score: 0, places: [[3, 2]] },
 *   ],
 * };
 * const [{ choice, score, outcome }] = analyse(state, { nodes: 100_000 }).best;
 * console.log(JSON.stringify(choice), score, outcome); // => [[0,0],[3,1]] 9 win
 * ```
 */
export function analyse(state: State, options: AnalysisOptions): Analysis<Move> {
  return analyseAmong(state, options);
}

/** As `analyse`, but if `among` is given, only those legal moves are searched. */
export function analyseAmong(
  state: State,
  options: AnalysisOptions,
  among?: readonly Move[],
): Analysis<Move> {
  return analyseState(checkState(state), options, 0, MOVES, among);
}

/**
 * Searches the state within the budget, and returns the best tiles for the first player's next
 * penguin, in the same form as `analyse`.
 *
 * Throws a `FishError` for a bad option, or a state that `parseState` refuses.
 *
 * @example
 * ```ts
 * import { newGame } from '@proj/fish-core';
 * import { analysePlacement } from '@proj/fish-strategy/engine';
 *
 * const state = newGame([[0, 1, 2], [1, 5, 1], [3, 1, 2], [1, 1, 4]], 2);
 * const { best, exact } = analysePlacement(state, { nodes: 100_000, penguins: 1 });
 * console.log(best[0]?.choice, exact); // => [ 1, 1 ] true
 * ```
 */
export function analysePlacement(state: State, options: PlacementOptions): Analysis<Position> {
  return analysePlacementAmong(state, options);
}

/** As `analysePlacement`, but if `among` is given, only those legal tiles are searched. */
export function analysePlacementAmong(
  state: State,
  options: PlacementOptions,
  among?: readonly Position[],
): Analysis<Position> {
  const checked = checkState(state);
  const fewest = (checked.players.at(0)?.places.length ?? 0) + 1;
  const { penguins = Math.max(fewest, 6 - checked.players.length) } = options;
  requireWhole('penguins', penguins, fewest);
  return analyseState(checked, options, penguins, PLACEMENTS, among);
}

/** Whether no other player can reach any tile that the first player can. */
export function hasOnlyIslands(state: State): boolean {
  const checked = checkState(state);
  if (checked.players.length === 0) return false;
  const position = new EnginePosition(checked, 0);
  const islandSolver = new IslandSolver(position, new TimeManager({ nodes: 1 }));
  const partition = new Partition(position, islandSolver);
  partition.scan();
  return !(partition.contenders & 1);
}

function analyseState<T>(
  state: State,
  options: AnalysisOptions,
  penguins: number,
  { pack, describe }: Codec<T>,
  among: readonly T[] | undefined,
): Analysis<T> {
  requireBudget(options);
  const { lines = 1 } = options;
  requireWhole('lines', lines, 1);
  const time = new TimeManager(options);

  const nothing = { best: [], proven: false, exact: false, depth: 0, nodes: 0 };
  if (state.players.length === 0) return nothing;
  const position = new EnginePosition(state, penguins);
  if (penguins > 0 && position.placementsLeft === 0) return nothing;
  const root = new RootSearch(position, time, lines, among?.map((one) => pack(position.grid, one)));
  if (root.rootMoves.length === 0) return nothing;
  root.run();

  const { ranking, rootMoves } = root;
  const chosen = ranking.choose(rootMoves, lines);
  const values = ranking.descendingValues(chosen);
  const best = chosen.map((rootMove, index): RankedChoice<T> => {
    const { choice, line } = describe(position.grid, root.principalVariation(rootMove));
    const score = toHundredths(position.rootMargin + values[index] / FISH_VALUE);
    const outcome = ranking.outcomeOf(rootMove);
    return { choice, score, line, ...(outcome && { outcome }) };
  });
  const proven = ranking.isProvenBest(chosen[0], rootMoves);
  return { best, proven, exact: root.isExact, depth: root.depth, nodes: time.nodesUsed };
}

export function toHundredths(value: number): number {
  // Adding zero turns -0 into 0.
  return Number(value.toFixed(2)) + 0;
}
