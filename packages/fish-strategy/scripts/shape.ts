// The sizes of the models, which the engine's module decides.
import { withCore } from '../src/engine/core/core.js';

const module = withCore(({ exports }) => exports);

export const HIDDEN = module.HIDDEN.value;
export const SEAT_INPUTS = module.SEAT_INPUTS.value;
export const FEATURES_PER_MOVE = module.FEATURES_PER_MOVE.value;
export const MOVE_FEATURE_COUNT = module.MOVE_FEATURE_COUNT.value;
export const WEIGHT_SCALE = module.WEIGHT_SCALE.value;

const HEADS = 3;

/** How much each head counts in a phase. */
export function headShares(phase: number): number[] {
  return Array.from({ length: HEADS }, (_, head) => module.headShare(phase, head));
}

/** The weights as the whole numbers that the engine takes. */
export function packWeights(weights: Float64Array): number[] {
  return Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE) + 0);
}

/** Where each weight is in the list for a network with this many seats. */
export class NetworkLayout {
  readonly firstLayerSize: number;
  /** Within a head, after a bias for each unit: at `seat * HIDDEN + unit`. */
  readonly outputs = HIDDEN;
  /** Within a head: what an input adds straight to the output of its own seat. */
  readonly direct: number;
  readonly headSize: number;
  readonly size: number;

  constructor(seats: number) {
    this.firstLayerSize = seats * SEAT_INPUTS * HIDDEN;
    this.direct = this.outputs + seats * HIDDEN;
    // The seats after the second share its direct weights.
    this.headSize = this.direct + 2 * SEAT_INPUTS;
    this.size = this.firstLayerSize + HEADS * this.headSize;
  }
}
