import { FISH_VALUE } from '../eval/evaluate.js';
import type { PackedMove } from '../position/move.js';
import { MAX_MARGIN } from '../position/position.js';

/** A choice at the root, with what is known of the final margin that it leads to. */
export class RootMove {
  /** Proven bounds, in whole fish. Like all margins in the engine, they leave out `rootMargin`. */
  lowerBound = -MAX_MARGIN;
  upperBound = MAX_MARGIN;

  /** `priority` is the policy's. The search keeps `estimate` up to date, with `FISH_VALUE` to a fish. */
  constructor(
    readonly move: PackedMove,
    readonly isOnIsland: boolean,
    readonly priority: number,
    public estimate: number,
  ) {}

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
