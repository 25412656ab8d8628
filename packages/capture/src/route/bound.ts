import { type Instance, type Search, START_CELL, type Target } from './instance.js';

/** The relaxed clock goes in whole minutes, and every leg is rounded down to them. */
const TENTHS_IN_A_TICK = 10;

// The step shrinks by half after so many rounds with no better bound, until it is too small to help.
const FIRST_STEP = 1;
const LAST_STEP = 1 / 512;
const ROUNDS_BEFORE_HALVING = 12;
/** The share of each step's direction that is kept for the next, which damps zig-zags. */
const MOMENTUM = 0.8;
/** Far more than the rounding errors of the sums. */
const SLACK = 1e-4;

interface Edge {
  readonly from: number;
  readonly ticks: number;
}

/** What the bound reads and tightens as it goes. */
export interface Bounds {
  /** The most that a known tour catches. */
  readonly lower: number;
  /** No tour catches more. */
  upper: number;
}

/**
 * An upper bound on the count, by Lagrangian relaxation. A relaxed tour may catch a target again on
 * every visit, so the best one is a longest path through cells and minutes. Each target has a toll
 * from 0 to 1: a catch is worth 1 less the toll, and all tolls are paid out once. No real tour counts
 * for more than that, whatever the tolls are, and the subgradient method looks for the tightest.
 */
export class LagrangianBound {
  private readonly instance: Instance;
  private readonly ticks: number;
  /** Into each cell. */
  private readonly edges: readonly (readonly Edge[])[];
  /** By `Target.index`. */
  private readonly tolls: Float64Array;
  private readonly catches: Int32Array;
  private readonly direction: Float64Array;
  // These three are by tick and then by cell.
  private readonly opening: Float64Array;
  private readonly open: Float64Array;
  private readonly longest: Float64Array;

  /** Every target must close some time. */
  constructor(instance: Instance) {
    const { targets, cells, legs } = instance;
    const size = targets.reduce((most, { index }) => Math.max(most, index + 1), 0);
    this.instance = instance;
    this.ticks = targets.reduce((most, { closes }) => Math.max(most, this.tickOf(closes) + 1), 1);
    this.edges = directEdges(legs.map((row) => row.map((leg) => leg / TENTHS_IN_A_TICK)));
    this.tolls = new Float64Array(size);
    this.catches = new Int32Array(size);
    this.direction = new Float64Array(size);
    this.opening = new Float64Array((this.ticks + 1) * cells.length);
    this.open = this.opening.slice();
    this.longest = this.opening.slice();
  }

  *tighten(bounds: Bounds): Search {
    const work = this.ticks * this.edges.flat().length + 10 * this.instance.targets.length;
    let least = Infinity;
    for (let step = FIRST_STEP, idle = 0; step >= LAST_STEP && bounds.upper > bounds.lower;) {
      const tolls = this.priceTargets();
      const value = tolls + this.traceBack(this.findLongestPaths());
      bounds.upper = Math.min(bounds.upper, Math.floor(value + SLACK));
      idle = value < least - SLACK * value ? 0 : idle + 1;
      least = Math.min(least, value);
      if (idle === ROUNDS_BEFORE_HALVING) [step, idle] = [step / 2, 0];
      this.moveTolls(step * (value - bounds.lower));
      yield work;
    }
  }

  private tickOf(time: number): number {
    return Math.max(0, Math.floor((time - this.instance.startTime) / TENTHS_IN_A_TICK));
  }

  /** Works out the worth of what opens, and of all that is open. Returns the sum of the tolls. */
  private priceTargets(): number {
    const { opening, open, tolls } = this;
    const cells = this.instance.cells.length;
    opening.fill(0);
    open.fill(0);
    let total = 0;
    for (const { index, cell, opens, closes } of this.instance.targets) {
      total += tolls[index];
      opening[this.tickOf(opens) * cells + cell] += 1 - tolls[index];
      open[(this.tickOf(closes) + 1) * cells + cell] -= 1 - tolls[index];
    }
    for (let at = 0; at < open.length; at++) {
      open[at] += opening[at] + (at < cells ? 0 : open[at - cells]);
    }
    return total;
  }

  /** Returns the cell on which the best relaxed tour ends. */
  private findLongestPaths(): number {
    const { longest, opening, open, edges, ticks } = this;
    const cells = edges.length;
    longest.fill(-Infinity, 0, cells)[START_CELL] = open[START_CELL];
    for (let tick = 1; tick < ticks; tick++) {
      for (let cell = 0, at = tick * cells; cell < cells; cell++, at++) {
        let before = -Infinity;
        for (const edge of edges[cell]) {
          if (edge.ticks > tick) break;
          const value = longest[(tick - edge.ticks) * cells + edge.from];
          if (value > before) before = value;
        }
        longest[at] = Math.max(longest[at - cells] + opening[at], before + open[at]);
      }
    }
    const ends = longest.subarray((ticks - 1) * cells, ticks * cells);
    return ends.indexOf(Math.max(...ends));
  }

  /** Counts how often the best relaxed tour catches each target. Returns its worth. */
  private traceBack(lastCell: number): number {
    const { longest, open, edges, ticks } = this;
    const cells = edges.length;
    this.catches.fill(0);
    let cell = lastCell;
    for (let tick = ticks - 1, leaving = tick; tick >= 0; tick--) {
      const at = tick * cells + cell;
      if (tick > 0 && longest[at] === longest[at - cells] + this.opening[at]) continue;
      this.catchAll(this.instance.cells[cell], tick, leaving);
      const edge = edges[cell].find(({ from, ticks: length }) =>
        length <= tick && longest[(tick - length) * cells + from] + open[at] === longest[at]
      );
      if (!edge) break;
      cell = edge.from;
      leaving = tick - edge.ticks;
      tick = leaving + 1;
    }
    return longest[(ticks - 1) * cells + lastCell];
  }

  private catchAll(here: readonly Target[], arriving: number, leaving: number): void {
    for (const { index, opens, closes } of here) {
      if (this.tickOf(opens) > leaving) break;
      if (this.tickOf(closes) >= arriving) this.catches[index]++;
    }
  }

  /** Raises the toll of a target that was caught twice, and lowers that of one that was missed. */
  private moveTolls(gap: number): void {
    const { tolls, direction, catches } = this;
    const { targets } = this.instance;
    let norm = 0;
    for (const { index } of targets) {
      const slope = MOMENTUM * direction[index] + catches[index] - 1;
      const isStuck = slope < 0 ? tolls[index] === 0 : tolls[index] === 1;
      direction[index] = isStuck ? 0 : slope;
      norm += direction[index] ** 2;
    }
    if (norm === 0) return;
    for (const { index } of targets) {
      tolls[index] = Math.min(1, Math.max(0, tolls[index] + direction[index] * gap / norm));
    }
  }
}

/** Shortest first. A relaxed tour loses nothing by a stop on the way, so a leg that allows one is left out. */
function directEdges(ticks: readonly Int32Array[]): Edge[][] {
  return ticks.map((row, to) =>
    Array.from(row, (length, from): Edge => ({ from, ticks: length }))
      .filter(({ from, ticks: length }) =>
        from !== to
        && !row.some((last, via) => via !== from && via !== to && ticks[from][via] + last <= length)
      )
      .sort((a, b) => a.ticks - b.ticks)
  );
}
