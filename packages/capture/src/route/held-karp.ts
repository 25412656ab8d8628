import { type Instance, type Search, START_CELL, type Target, type Tour } from './instance.js';

/** The table for this many takes 80 MB, and each one more would double it. */
export const MAX_HELD_KARP_TARGETS = 20;

const SETS_BETWEEN_PAUSES = 4096;
/** Later than any arrival, and still a small integer to the compiler. */
const LATEST = 2 ** 29;

/**
 * The best tour, by Held and Karp's method: the earliest time for each set of targets and each last
 * one. Its cost has a ceiling that depends only on the number of targets. It skips the tours that
 * cannot match a `known` one.
 */
export function* heldKarp({ targets, legs, startTime }: Instance, known?: Tour): Search<Tour> {
  const size = targets.length;
  const everything = 2 ** size - 1;
  const legsTo = targets.map((to) => Int32Array.from(targets, ({ cell }) => legs[cell][to.cell]));
  const times = new Int32Array((everything + 1) * size);
  /** For each set, those of its targets that a legal tour of it can end on. */
  const endings = new Int32Array(everything + 1);
  const best = { set: 0, last: 0, count: 0, finish: startTime };

  const latestFor = deadlines(targets, legsTo, known);
  /** The endings of the set in hand, side by side with their times. */
  const lasts = new Int32Array(size);
  const lastTimes = new Int32Array(size);

  const extend = (set: number): void => {
    const count = bitCount(set) + 1;
    const latest = latestFor(set, count - 1);
    let ways = 0;
    for (let rest = endings[set]; rest !== 0; rest &= rest - 1) {
      lasts[ways] = lowestBit(rest);
      lastTimes[ways] = times[set * size + lasts[ways]];
      if (lastTimes[ways] <= latest) ways++;
    }
    if (ways === 0 && set !== 0) return;
    for (let rest = everything & ~set; rest !== 0; rest &= rest - 1) {
      const next = lowestBit(rest);
      const { cell, opens, closes } = targets[next];
      const legsToNext = legsTo[next];
      let arrival = set === 0 ? startTime + legs[START_CELL][cell] : LATEST;
      for (let way = 0; way < ways; way++) {
        arrival = Math.min(arrival, lastTimes[way] + legsToNext[lasts[way]]);
      }
      if (arrival > closes) continue;
      const finish = Math.max(arrival, opens);
      const larger = set | (1 << next);
      times[larger * size + next] = finish;
      endings[larger] |= 1 << next;
      if (count > best.count || (count === best.count && finish < best.finish)) {
        Object.assign(best, { set: larger, last: next, count, finish });
      }
    }
  };

  for (let set = 0; set <= everything; set++) {
    if (set === 0 || endings[set] !== 0) extend(set);
    if ((set + 1) % SETS_BETWEEN_PAUSES === 0) yield SETS_BETWEEN_PAUSES * size;
  }

  const tour: Target[] = [];
  for (let { set, last } = best; set !== 0;) {
    tour.unshift(targets[last]);
    set &= ~(1 << last);
    const arrivals = Array.from(
      legsTo[last],
      (leg, before) => endings[set] & (1 << before) ? times[set * size + before] + leg : LATEST,
    );
    last = arrivals.indexOf(Math.min(...arrivals));
  }
  return { targets: tour, finish: best.finish };
}

/** Returns a function that gives the time by which a set must be caught, for a tour to match `known`. */
function deadlines(
  targets: readonly Target[],
  legsTo: readonly Int32Array[],
  known: Tour | undefined,
): (set: number, count: number) => number {
  if (!known) return () => LATEST;
  const end = known.targets.length === targets.length
    ? known.finish
    : Math.max(...targets.map(({ closes }) => closes));
  const nearestFirst = legsTo
    .map((legs, target) => ({
      bit: 1 << target,
      leg: Math.min(LATEST, ...legs.filter((_, from) => from !== target)),
    }))
    .sort((a, b) => a.leg - b.leg);
  return (set, count) => {
    let latest = end;
    for (let at = 0, missing = known.targets.length - count; missing > 0; at++) {
      if ((set & nearestFirst[at].bit) !== 0) continue;
      latest -= nearestFirst[at].leg;
      missing--;
    }
    return latest;
  };
}

function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}

function bitCount(set: number): number {
  let count = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) count++;
  return count;
}
