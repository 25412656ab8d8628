import { raise } from '@proj/common/fish';
import { type Move, type Position, type State, whyNotMove, whyNotPlace } from '@proj/fish-core';
import { checkState } from '../check-state.js';
import { searchMoves, searchPlacements } from './analyse.js';
import type { Analysis, RankedChoice } from './analysis.js';
import { toHundredths } from './hundredths.js';
import { type AnalysisOptions, type Budget, hasOption, requireBudget } from './options.js';

/** A move or a placement, beside the best one. */
export interface ChoiceReview<T> {
  /** The choice in question, with what the engine expects of it. */
  readonly played: RankedChoice<T>;
  /** The best choice that the engine found, which may be the same one. */
  readonly best: RankedChoice<T>;
  /** By how many fish its expected final margin falls short of the best. It is never negative. */
  readonly loss: number;
  /** Both scores are exact final margins, and no other choice has a higher one. */
  readonly exact: boolean;
}

/**
 * Scores a move of the first player within the budget, and compares it with the best. Throws a
 * `FishError` for an illegal move, a bad budget, or a state that `parseState` refuses.
 *
 * @example
 * ```ts
 * import type { State } from '@proj/fish-core';
 * import { reviewMove } from '@proj/fish-strategy/engine';
 *
 * const state: State = {
 *   board: [[1], [2], [3]],
 *   players: [{ color: 'red', score: 0, places: [[1, 0]] }],
 * };
 * const { best, loss } = reviewMove(state, [[1, 0], [0, 0]], { nodes: 1000 });
 * console.log(JSON.stringify(best.choice), loss); // => [[1,0],[2,0]] 2
 * ```
 */
export function reviewMove(state: State, move: Move, budget: Budget): ChoiceReview<Move> {
  const illegal = whyNotMove(checkState(state), move);
  if (illegal) raise(illegal.code, illegal.message);
  return compare(move, budget, (options, among) => searchMoves(state, options, { among }));
}

/** As `reviewMove`, for a placement. `penguins` is as for `analysePlacement`. */
export function reviewPlacement(
  state: State,
  position: Position,
  { penguins, ...budget }: Budget & { readonly penguins?: number },
): ChoiceReview<Position> {
  const illegal = whyNotPlace(checkState(state), position);
  if (illegal) raise(illegal.code, illegal.message);
  return compare(
    position,
    budget,
    (options, among) => searchPlacements(state, { ...options, penguins }, { among }),
  );
}

/**
 * Half of the budget finds the best choice, and half searches it beside the played one. Scores from
 * two separate searches would differ by their depths as much as by their choices.
 */
function compare<T extends Move | Position>(
  choice: T,
  budget: Budget,
  search: (options: AnalysisOptions, among?: readonly T[]) => Analysis<T>,
): ChoiceReview<T> {
  requireBudget(budget);
  const half = hasOption(budget, 'nodes')
    ? { ...budget, nodes: Math.ceil(budget.nodes / 2) }
    : { ...budget, milliseconds: budget.milliseconds / 2 };
  const isPlayed = (ranked: RankedChoice<T>): boolean => String(ranked.choice) === String(choice);

  const all = search({ ...half, lines: 1 });
  const [favourite] = all.best;
  if (isPlayed(favourite)) return { played: favourite, best: favourite, loss: 0, exact: all.exact };

  const both = search({ ...half, lines: 2 }, [favourite.choice, choice]);
  const [best, second] = both.best;
  const played = isPlayed(best) ? best : second;
  const loss = toHundredths(best.score - played.score);
  return { played, best, loss, exact: all.exact && both.exact };
}
