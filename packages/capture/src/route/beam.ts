import {
  countBefore,
  type Instance,
  type Search,
  START_CELL,
  type Target,
  type Tour,
} from './instance.js';

const TENTHS_IN_A_BUCKET = 10;
const STEPS_FOR_A_SUCCESSOR = 10;

/** A stay on a cell, which catches all that is open there. It ends a tour so far. */
interface Visit {
  readonly parent: Visit | undefined;
  readonly cell: number;
  /** When it ends. */
  readonly time: number;
  /** Of the cell's targets, it caught those in this range that had not closed on its arrival. */
  readonly first: number;
  readonly end: number;
  readonly count: number;
}

/** The tours that end in one minute. */
interface Bucket {
  readonly visits: Visit[];
  /** Once the bucket has been cut down, a tour with a lower count would not stay in it. */
  leastCount: number;
}

/** The times of the targets on one cell. */
interface Timetable {
  readonly openings: readonly number[];
  /** In ascending order, which is not that of the targets. */
  readonly closings: readonly number[];
  /** For each number of targets from the first, when the last of them closes. */
  readonly allClosed: readonly number[];
}

/**
 * Good tours of any list, by beam search: it goes through the day minute by minute, and extends only
 * the tours that have caught the most by then.
 */
export class BeamSearch {
  private readonly instance: Instance;
  private readonly timetables: readonly Timetable[];
  /** By cell: how many of its targets had opened when the tour in hand last left it. */
  private readonly passed: Int32Array;

  constructor(instance: Instance) {
    this.instance = instance;
    this.timetables = instance.cells.map(timetableOf);
    this.passed = new Int32Array(instance.cells.length);
  }

  /** Extends up to `width` tours for each minute. */
  *search(width: number): Search<Tour> {
    const { startTime, cells } = this.instance;
    const buckets: (Bucket | undefined)[] = [];
    const bucketAt = (time: number): Bucket =>
      buckets[Math.floor((time - startTime) / TENTHS_IN_A_BUCKET)] ??= {
        visits: [],
        leastCount: 0,
      };
    let best: Visit = {
      parent: undefined,
      cell: START_CELL,
      time: startTime,
      first: 0,
      end: 0,
      count: 0,
    };

    const extend = (visit: Visit): void => {
      for (let cell = 0; cell < cells.length; cell++) {
        const next = this.visitAfter(visit, cell);
        if (!next) continue;
        if (ranking(next, best) < 0) best = next;
        const bucket = bucketAt(next.time);
        if (next.count < bucket.leastCount || bucket.visits.push(next) < 4 * width) continue;
        bucket.visits.sort(ranking).length = 2 * width;
        bucket.leastCount = bucket.visits[2 * width - 1].count;
      }
    };

    this.recall(best);
    extend(best);
    for (let minute = 0; minute < buckets.length; minute++) {
      const futures = new Set<number>();
      for (const visit of buckets[minute]?.visits.sort(ranking) ?? []) {
        const future = this.recall(visit);
        if (futures.has(future)) continue;
        extend(visit);
        if (futures.add(future).size === width) break;
      }
      buckets[minute] = undefined;
      if (futures.size > 0) yield futures.size * cells.length * STEPS_FOR_A_SUCCESSOR;
    }
    return this.tourOf(best);
  }

  /** Fills `passed` for this tour. Returns a hash that is the same for tours with the same choices left. */
  private recall(last: Visit): number {
    const { passed, timetables } = this;
    const forgotten = last.time - this.instance.longestWindow;
    let hash = last.cell;
    passed.fill(0);
    for (let at: Visit | undefined = last; at && at.time >= forgotten; at = at.parent) {
      const { cell, end } = at;
      if (passed[cell] !== 0 || timetables[cell].allClosed[end] < last.time) continue;
      passed[cell] = end;
      const mixed = Math.imul(end * passed.length + cell, 0x9e3779b1);
      hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
    }
    return hash >> 1;
  }

  /** Walks to a cell, and if nothing is to be had there, waits for the next target to open. */
  private visitAfter(parent: Visit, cell: number): Visit | undefined {
    const { openings, closings, allClosed } = this.timetables[cell];
    const first = this.passed[cell];
    let time = parent.time + this.instance.legs[parent.cell][cell];
    let end = countBefore(openings, time + 1);
    let caught = 0;
    if (allClosed[first] < time) caught = end - countBefore(closings, time);
    else {
      const here = this.instance.cells[cell];
      for (let at = first; at < end; at++) if (here[at].closes >= time) caught++;
    }
    if (caught === 0) {
      if (end === openings.length) return undefined;
      time = openings[end];
      caught = countBefore(openings, time + 1) - end;
      end += caught;
    }
    return { parent, cell, time, first, end, count: parent.count + caught };
  }

  private tourOf(last: Visit): Tour {
    const { cells, legs } = this.instance;
    const catches: Target[][] = [];
    for (let at = last; at.parent; at = at.parent) {
      const arrival = at.parent.time + legs[at.parent.cell][at.cell];
      catches.push(
        cells[at.cell].slice(at.first, at.end).filter(({ closes }) => closes >= arrival),
      );
    }
    return { targets: catches.reverse().flat(), finish: last.time };
  }
}

/** Puts the better tour first. */
function ranking(a: Visit, b: Visit): number {
  return b.count - a.count || a.time - b.time;
}

function timetableOf(targets: readonly Target[]): Timetable {
  const allClosed = [-1];
  for (const { closes } of targets) {
    allClosed.push(Math.max(closes, allClosed[allClosed.length - 1]));
  }
  return {
    openings: targets.map(({ opens }) => opens),
    closings: targets.map(({ closes }) => closes).sort((a, b) => a - b || 0),
    allClosed,
  };
}
