// How the alpha-beta search spends less on moves that are unlikely to matter. The numbers were tuned
// by games at equal time.
import { WEIGHT_SCALE } from '../weights/pack.js';

/** About how much one turn can change the evaluation, in average tiles. */
export const FUTILITY_MARGIN = 0.75;

/** More than any position has. A whole number keeps the search's arithmetic fast. */
const MOST_MOVES = 2 ** 20;

const LOG = Float64Array.from({ length: 65 }, (_, n) => Math.log(Math.max(1, n)));

/** Late move pruning: near the leaves, a move that is ordered late hardly ever causes a cut-off. */
export function lateMoveLimit(depth: number): number {
  return depth <= 5 ? 3 + 2 * depth : MOST_MOVES;
}

/**
 * Late move reductions (LMR): how many plies less deeply a move is searched at first. `gap` is how
 * far its priority is below the highest.
 */
export function lateMoveReduction(depth: number, moveIndex: number, gap: number): number {
  return (0.6 + 0.5 * LOG[depth] * LOG[Math.min(moveIndex, 64)] + 0.35 * gap / WEIGHT_SCALE) | 0;
}
