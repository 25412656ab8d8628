import type { Budget } from '../options.js';

/** Few enough that even code the JIT has not yet compiled stops within a millisecond or two. */
const NODES_BETWEEN_CHECKS = 32;

/** Only used to size the tables for a budget in time. */
const NODES_PER_MILLISECOND = 1000;

/**
 * Counts work against the budget. Searches stop by unwinding rather than by throwing, so that the
 * game is left as it was and a search that only used up its ration can be taken up again.
 */
export class Meter {
  /** About how many nodes the whole budget allows. */
  readonly expectedNodes: number;
  used = 0;
  /** The whole budget is gone. */
  isOver = false;
  /** The budget or the current ration is gone: whatever a search now returns is unfinished. */
  isStopped = false;

  private readonly limit: number;
  private readonly mustStop: () => boolean;
  private rationEnd = Infinity;
  private nextCheck = 0;

  constructor(budget: Budget) {
    const { shouldStop = () => false } = budget;
    if ('nodes' in budget) {
      this.limit = this.expectedNodes = budget.nodes;
      this.mustStop = shouldStop;
    } else {
      const deadline = budget.now() + budget.milliseconds;
      this.limit = Infinity;
      this.expectedNodes = budget.milliseconds * NODES_PER_MILLISECOND;
      this.mustStop = () => budget.now() >= deadline || shouldStop();
    }
  }

  /** Asks to do some work. False means that the caller must stop. */
  spend(nodes: number): boolean {
    if (this.used + nodes > this.nextCheck && !this.check(nodes)) return false;
    this.used += nodes;
    return true;
  }

  /** Runs `work` with at most this many nodes, and says whether they were enough. */
  ration(nodes: number, work: () => void): boolean {
    const outerEnd = this.rationEnd;
    this.rationEnd = Math.min(outerEnd, this.used + nodes);
    this.nextCheck = 0;
    work();
    const wasEnough = !this.isStopped;
    this.isStopped = this.isOver || (this.isStopped && this.rationEnd === outerEnd);
    this.rationEnd = outerEnd;
    return wasEnough;
  }

  private check(nodes: number): boolean {
    const total = this.used + nodes;
    this.isOver ||= total > this.limit || this.mustStop();
    this.isStopped ||= this.isOver || total > this.rationEnd;
    this.nextCheck = this.isStopped
      ? 0
      : Math.min(total + NODES_BETWEEN_CHECKS, this.limit, this.rationEnd);
    return !this.isStopped;
  }
}
