import {
  countBefore,
  type Instance,
  type Search,
  START_CELL,
  type Target,
  type Tour,
} from './instance.js';

/** The search gives up when it holds this many labels. */
const MAX_LABELS = 250_000;
const STEPS_BETWEEN_PAUSES = 50_000;

/** A tour so far. */
interface Label {
  readonly parent: Label | undefined;
  /** What it caught last. */
  readonly target: Target | undefined;
  readonly cell: number;
  readonly time: number;
  readonly count: number;
}

/** A label that was extended, as far as it matters to later ones on its cell. */
interface Settled {
  readonly time: number;
  /** The targets that it has caught, and would otherwise still be able to. */
  readonly spent: readonly Target[];
}

/**
 * The best tour, by label setting: it extends tours in order of time, and drops each that an earlier
 * one dominates. A tour forgets a target once that is out of reach, so the cost grows steeply with the
 * number that are open together, but only in step with the length of the day. It returns nothing if
 * it runs out of room.
 */
export class Labelling {
  private readonly instance: Instance;
  private readonly openings: readonly (readonly number[])[];
  private readonly longestLegs: readonly number[];
  /** The most that leaving a stop out can delay a tour. It is 0 unless rounding makes short cuts. */
  private readonly skipCost: number;
  /** The labels that wait, by their time since the start. */
  private readonly queue: (Label[] | undefined)[] = [];
  /** By cell, and then by count. */
  private readonly settled: (Settled[] | undefined)[][];
  /** By `Target.index`: 1 if the label in hand has caught it. */
  private readonly isSpent: Uint8Array;
  private labels = 0;
  private steps = 0;

  constructor(instance: Instance) {
    const { cells, legs, shortest, targets } = instance;
    this.instance = instance;
    this.openings = cells.map((here) => here.map(({ opens }) => opens));
    this.longestLegs = legs.map((row) => Math.max(...row));
    this.skipCost = Number(
      legs.some((row, from) => row.some((leg, to) => leg > shortest[from][to])),
    );
    this.settled = cells.map(() => []);
    this.isSpent = new Uint8Array(
      targets.reduce((most, { index }) => Math.max(most, index + 1), 0),
    );
  }

  *search(): Search<Tour | undefined> {
    const time = this.instance.startTime;
    let best: Label = { parent: undefined, target: undefined, cell: START_CELL, time, count: 0 };
    this.enqueue(best);
    for (let elapsed = 0; elapsed < this.queue.length; elapsed++) {
      // The highest count goes first, because it is the likeliest to dominate.
      const due = this.queue[elapsed]?.sort((a, b) => a.count - b.count) ?? [];
      for (let label = due.pop(); label; label = due.pop()) {
        if (label.count > best.count) best = label;
        this.consider(label);
        if (this.labels > MAX_LABELS) return undefined;
        if (this.steps < STEPS_BETWEEN_PAUSES) continue;
        yield this.steps;
        this.steps = 0;
      }
    }
    return tourOf(best);
  }

  private enqueue(label: Label): void {
    (this.queue[label.time - this.instance.startTime] ??= []).push(label);
    this.labels++;
  }

  private consider(label: Label): void {
    const spent = this.spentBy(label);
    for (const { index } of spent) this.isSpent[index] = 1;
    if (this.isDominated(label)) this.labels--;
    else {
      (this.settled[label.cell][label.count] ??= []).push({ time: label.time, spent });
      this.labels += spent.length >> 3;
      for (const next of this.successors(label)) this.enqueue(next);
    }
    for (const { index } of spent) this.isSpent[index] = 0;
  }

  private spentBy(label: Label): Target[] {
    const forgotten = label.time - this.instance.longestWindow;
    const spent: Target[] = [];
    for (let at: Label | undefined = label; at?.target && at.time >= forgotten; at = at.parent) {
      if (this.mightReach(label, at.target)) spent.push(at.target);
      this.steps += 4;
    }
    return spent;
  }

  private mightReach({ cell, time }: Label, target: Target): boolean {
    return time + this.instance.shortest[cell][target.cell] <= target.closes;
  }

  /**
   * An earlier label on the same cell can copy the rest of this one's tour, skipping what it has
   * already caught. It dominates if its lead in count and in time pays for every such skip.
   */
  private isDominated(label: Label): boolean {
    const byCount = this.settled[label.cell];
    for (let count = byCount.length - 1; count >= label.count; count--) {
      for (const { time, spent } of byCount[count] ?? []) {
        let skips = count - label.count;
        if (this.skipCost > 0) skips = Math.min(skips, label.time - time);
        for (let at = 0; at < spent.length && skips >= 0; at++) {
          if (this.isSpent[spent[at].index] === 0 && this.mightReach(label, spent[at])) skips--;
        }
        this.steps += 1 + spent.length;
        if (skips >= 0) return true;
      }
    }
    return false;
  }

  private successors(label: Label): Label[] {
    const all: Label[] = [];
    for (let cell = 0; cell < this.instance.cells.length; cell++) {
      this.addSuccessors(label, cell, all);
    }

    // A catch that takes no time is never worth putting off, unless it could serve as a short cut.
    const immediate = all.find(({ time }) => time === label.time);
    if (immediate && this.skipCost === 0) return [immediate];

    // Before a target that opens this late, there is time to catch one that it would outlast.
    let horizon = Infinity;
    for (const { target, cell, time } of all) {
      const closes = target?.closes ?? Infinity;
      horizon = Math.min(horizon, Math.max(closes + 1, time + this.longestLegs[cell]));
    }
    return all.filter(({ target }) => target && target.opens < horizon);
  }

  /**
   * Of two targets on a cell, if one can be caught as soon as the other and closes no later, a tour
   * can swap them to take that one first. So only the others get a label.
   */
  private addSuccessors(parent: Label, cell: number, into: Label[]): void {
    const { cells, legs, longestWindow } = this.instance;
    const here = cells[cell];
    const arrival = parent.time + legs[parent.cell][cell];
    let chosen: Label | undefined;
    let at = countBefore(this.openings[cell], arrival - longestWindow);
    for (; at < here.length && here[at].opens <= (chosen?.target?.closes ?? Infinity); at++) {
      const target = here[at];
      this.steps++;
      if (target.closes < arrival || this.isSpent[target.index] !== 0) continue;
      if (chosen?.target && chosen.target.closes <= target.closes) continue;
      const time = Math.max(arrival, target.opens);
      if (chosen?.time === time) into.pop();
      chosen = { parent, target, cell, time, count: parent.count + 1 };
      into.push(chosen);
    }
    this.steps += 10;
  }
}

function tourOf(last: Label): Tour {
  const targets: Target[] = [];
  for (let at: Label | undefined = last; at?.target; at = at.parent) targets.push(at.target);
  return { targets: targets.reverse(), finish: last.time };
}
