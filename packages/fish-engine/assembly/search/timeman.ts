import { mustStop } from '../host';

/** Few enough that even code that is not yet optimised stops within a millisecond. */
const NODES_BETWEEN_CHECKS = 32;

/**
 * Counts nodes against the budget. A search stops by returning, so the position is left as it was,
 * and one that only used up its slice of the budget can be run again.
 */
export class TimeManager {
  nodesUsed: f64 = 0;
  /** The whole budget is gone. */
  isExhausted: bool = false;
  /** The budget or the current slice is used up: whatever a search now returns is unfinished. */
  isStopped: bool = false;

  private sliceEnd: f64 = Infinity;
  private nextCheck: f64 = 0;

  /** `expectedNodes` is about how many the whole budget allows, for sizing the tables. */
  constructor(private readonly limit: f64, readonly expectedNodes: f64) {}

  /** Counts these nodes if the budget has room for them. False means that the caller must stop. */
  @inline
  spend(nodes: i32): bool {
    const total = this.nodesUsed + nodes;
    if (total > this.nextCheck && !this.allows(total)) return false;
    this.nodesUsed = total;
    return true;
  }

  /** Allows at most this many more nodes, until `endSlice` is called with the result. */
  beginSlice(nodes: f64): f64 {
    const outerEnd = this.sliceEnd;
    this.sliceEnd = min(outerEnd, this.nodesUsed + nodes);
    this.nextCheck = 0;
    return outerEnd;
  }

  /** Says whether the slice was enough. */
  endSlice(outerEnd: f64): bool {
    const wasEnough = !this.isStopped;
    this.isStopped = this.isExhausted || (this.isStopped && this.sliceEnd === outerEnd);
    this.sliceEnd = outerEnd;
    return wasEnough;
  }

  private allows(total: f64): bool {
    if (!this.isExhausted) this.isExhausted = total > this.limit || mustStop();
    if (this.isExhausted || total > this.sliceEnd) this.isStopped = true;
    this.nextCheck = this.isStopped
      ? 0
      : min(total + NODES_BETWEEN_CHECKS, min(this.limit, this.sliceEnd));
    return !this.isStopped;
  }
}
