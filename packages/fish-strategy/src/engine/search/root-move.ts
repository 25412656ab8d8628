import { FISH_VALUE } from '../eval/evaluate.js';
import type { PackedMove } from '../position/move.js';
import { MAX_MARGIN } from '../position/position.js';

/** A choice at the root, with what is known of the final margin that it leads to. */
export class RootMove {
  /** Proven bounds, in whole fish. Like all margins in the engine, they leave out `rootMargin`. */
  lowerBound = -MAX_MARGIN;
  upperBound = MAX_MARGIN;

  /** The estimate has `FISH_VALUE` to a fish, and the search keeps it up to date. */
  constructor(readonly move: PackedMove, readonly isOnIsland: boolean, public estimate: number) {}

  get isExact(): boolean {
    return this.lowerBound === this.upperBound;
  }

  /** The estimate, kept within what is proven. */
  get value(): number {
    return Math.min(
      Math.max(this.estimate, this.lowerBound * FISH_VALUE),
      this.upperBound * FISH_VALUE,
    );
  }
}
