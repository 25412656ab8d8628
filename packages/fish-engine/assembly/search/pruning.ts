// How the alpha-beta search spends less on moves that are unlikely to matter. The numbers were tuned
// by games at equal time.
import { truncate } from '../support/numbers';
import { Slice } from '../support/slice';
import { POLICY_SCALE } from './move-features';

/** About how much one turn can change the evaluation, in average tiles. */
export const FUTILITY_MARGIN = 0.75;

const LOG = tabulateLogarithms(64);

/** Late move pruning: near the leaves, a move that is ordered late hardly ever causes a cut-off. */
export function lateMoveLimit(depth: i32): i32 {
  return depth <= 5 ? 3 + 2 * depth : i32.MAX_VALUE;
}

/**
 * Late move reductions (LMR): how many plies less deeply a move is searched at first. `gap` is how
 * far its priority is below the highest.
 */
export function lateMoveReduction(depth: i32, moveIndex: i32, gap: i32): i32 {
  return truncate(0.6 + 0.5 * LOG[depth] * LOG[min(moveIndex, 64)] + 0.35 * gap / POLICY_SCALE);
}

function tabulateLogarithms(last: i32): Slice<f64> {
  const table = Slice.zeroed<f64>(last + 1);
  for (let number = 1; number <= last; number++) table[number] = Math.log(number);
  return table;
}
