import { OPENING, PLACING, SEAT_INPUTS } from './network-inputs.js';

/** The units of the hidden layer. */
export const HIDDEN = 16;

/** All but the first layer is tapered between heads for the placing, the opening and the ending. */
const HEADS = 3;

/** How much each head counts in a phase. */
export function headShares(phase: number): number[] {
  return phase === PLACING ? [1, 0, 0] : [0, phase / OPENING, 1 - phase / OPENING];
}

/**
 * Where each weight is in the list for a network with this many seats. The first layer comes first,
 * at `input * HIDDEN + unit`, and then each head.
 */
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
