import { FISH_VALUE } from '../eval/evaluate';
import { Move } from '../position/move';
import { MAX_MARGIN } from '../position/position';
import { TreeNode } from './search-tree';

/** A choice at the root, with what is known of the final margin that it leads to. */
export class RootMove {
  /** Proven bounds, in whole fish. Like all margins in the engine, they leave out `rootMargin`. */
  lowerBound: i32 = -MAX_MARGIN;
  upperBound: i32 = MAX_MARGIN;
  /** The search keeps this up to date, with `FISH_VALUE` to a fish. */
  estimate: f64 = 0;
  /** Where a Monte Carlo search keeps it. */
  node: TreeNode | null = null;

  /** `priority` is the policy's. */
  constructor(readonly move: Move, readonly isOnIsland: bool, readonly priority: i32) {}

  get isExact(): bool {
    return this.lowerBound === this.upperBound;
  }

  /** The estimate, kept within what is proven. */
  get value(): f64 {
    return min(max(this.estimate, this.lowerBound * FISH_VALUE), this.upperBound * FISH_VALUE);
  }
}
