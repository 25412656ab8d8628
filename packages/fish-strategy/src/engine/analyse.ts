import { requireWhole } from '@proj/common/fish';
import type { Move, Position, State } from '@proj/fish-core';
import { checkState } from '../check-state.js';
import type { Analysis } from './analysis.js';
import { type Codec, MOVES, PLACEMENTS } from './core/codec.js';
import { withCore } from './core/core.js';
import { loadPosition } from './core/position.js';
import { type Focus, search } from './core/search.js';
import { type AnalysisOptions, type PlacementOptions, requireBudget } from './options.js';
import { weightsFor } from './weights/weights.js';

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
  return searchMoves(state, options, {});
}

export function searchMoves(
  state: State,
  options: AnalysisOptions,
  focus: Focus<Move>,
): Analysis<Move> {
  return analyseState(checkState(state), options, 0, MOVES, focus);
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
  return searchPlacements(state, options, {});
}

export function searchPlacements(
  state: State,
  options: PlacementOptions,
  focus: Focus<Position>,
): Analysis<Position> {
  const checked = checkState(state);
  const fewest = (checked.players.at(0)?.places.length ?? 0) + 1;
  const { penguins = Math.max(fewest, 6 - checked.players.length) } = options;
  requireWhole('penguins', penguins, fewest);
  return analyseState(checked, options, penguins, PLACEMENTS, focus);
}

/** Whether no other player can reach any tile that the first player can. */
export function hasOnlyIslands(state: State): boolean {
  const checked = checkState(state);
  if (checked.players.length === 0) return false;
  return withCore((core) =>
    core.exports.hasOnlyIslands(loadPosition(core, checked, 0).position) === 1
  );
}

function analyseState<T>(
  state: State,
  options: AnalysisOptions,
  penguins: number,
  codec: Codec<T>,
  focus: Focus<T>,
): Analysis<T> {
  requireBudget(options);
  const { lines = 1 } = options;
  requireWhole('lines', lines, 1);
  const weights = weightsFor(state.players.length);
  return search(state, { codec, weights, budget: options, lines, penguins, ...focus });
}
