import { type Budget, hasOption } from '../options.js';

/** Few enough that even code the JIT has not yet compiled stops within a millisecond or two. */
const NODES_BETWEEN_CHECKS = 32;

/** Only used to size the tables for a budget in time. */
const NODES_PER_MILLISECOND = 1000;

/**
 * Counts nodes against the budget of nodes or time. A search stops by returning and not by
 * throwing, so the position is left as it was, and one that only used up its slice of the budget
 * can be run again.
 */
export class TimeManager {
  /** About how many nodes the whole budget allows. */
  readonly expectedNodes: number;
  nodesUsed = 0;
  /** The whole budget is gone. */
  isExhausted = false;
  /** The budget or the current slice is used up: whatever a search now returns is unfinished. */
  isStopped = false;

  private readonly limit: number;
  private readonly mustStop: () => boolean;
  private sliceEnd = Infinity;
  private nextCheck = 0;

  constructor(budget: Budget) {
    const { shouldStop = () => false } = budget;
    if (hasOption(budget, 'nodes')) {
      this.limit = this.expectedNodes = budget.nodes;
      this.mustStop = shouldStop;
    } else {
      const deadline = budget.now() + budget.milliseconds;
      this.limit = Infinity;
      this.expectedNodes = budget.milliseconds * NODES_PER_MILLISECOND;
      this.mustStop = () => budget.now() >= deadline || shouldStop();
    }
  }

  /** Counts these nodes if the budget has room for them. False means that the caller must stop. */
  spend(nodes: number): boolean {
    if (this.nodesUsed + nodes > this.nextCheck && !this.check(nodes)) return false;
    this.nodesUsed += nodes;
    return true;
  }

  /** Runs `work` with a slice of at most this many nodes, and says whether they were enough. */
  withNodeLimit(nodes: number, work: () => void): boolean {
    const outerEnd = this.sliceEnd;
    this.sliceEnd = Math.min(outerEnd, this.nodesUsed + nodes);
    this.nextCheck = 0;
    work();
    const wasEnough = !this.isStopped;
    this.isStopped = this.isExhausted || (this.isStopped && this.sliceEnd === outerEnd);
    this.sliceEnd = outerEnd;
    return wasEnough;
  }

  private check(nodes: number): boolean {
    const total = this.nodesUsed + nodes;
    this.isExhausted ||= total > this.limit || this.mustStop();
    this.isStopped ||= this.isExhausted || total > this.sliceEnd;
    this.nextCheck = this.isStopped
      ? 0
      : Math.min(total + NODES_BETWEEN_CHECKS, this.limit, this.sliceEnd);
    return !this.isStopped;
  }
}
