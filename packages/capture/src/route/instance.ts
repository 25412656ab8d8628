// Routing here is the orienteering problem with time windows. Every time is in whole tenths of a minute.
import { type Cell, type Monster, type Player, RANGES } from '../chase.js';
import { deadlineTenths, type Verdict } from '../verdict.js';
import { walkTenths } from '../walk.js';

/** A monster, as the searches see it. */
export interface Target {
  /** Its place in the caller's list. */
  readonly index: number;
  /** Its place in `Instance.cells`. */
  readonly cell: number;
  /** When it appears. */
  readonly opens: number;
  /** The latest arrival that meets the goal, which may be `Infinity`. */
  readonly closes: number;
}

export interface Instance {
  readonly startTime: number;
  /** Those that might be reached, by `opens` and then `closes`, whatever the caller's order. */
  readonly targets: readonly Target[];
  /** The targets on each cell that has any, in the same order. The start is first, and may have none. */
  readonly cells: readonly (readonly Target[])[];
  /** The time of the straight walk between two cells. */
  readonly legs: readonly Int32Array[];
  /** The least time between two cells. Legs are rounded, so a stop on the way can save a tenth. */
  readonly shortest: readonly Int32Array[];
  /** The longest time for which a target is open. */
  readonly longestWindow: number;
}

export interface Tour {
  readonly targets: readonly Target[];
  readonly finish: number;
}

/** A search that pauses often, each time yielding about how many steps it took since the last. */
export type Search<T = void> = Generator<number, T>;

export const START_CELL = 0;

export function instanceOf(player: Player, monsters: readonly Monster[], goal: Verdict): Instance {
  const startTime = 10 * player.noticed;
  const places = distinctCells(player, monsters);
  const cellIndex = new Map(places.map((place, cell) => [keyOf(place), cell]));
  const legs = places.map((from) =>
    Int32Array.from(places, (to) => walkTenths(from, to, player.speed))
  );
  const shortest = shortestPaths(legs);

  const targets = monsters
    .map((monster, index): Target => ({
      index,
      cell: cellIndex.get(keyOf(monster)) ?? START_CELL,
      opens: 10 * monster.appears,
      closes: deadlineTenths({ monster, player }, goal),
    }))
    .filter(({ cell, closes }) => startTime + shortest[START_CELL][cell] <= closes)
    // With no deadlines the second difference is NaN, which is passed over as 0 is.
    .sort((a, b) => a.opens - b.opens || a.closes - b.closes || a.cell - b.cell);
  const cells = places.map((): Target[] => []);
  for (const target of targets) cells[target.cell].push(target);
  const longestWindow = targets.reduce(
    (most, { opens, closes }) => Math.max(most, closes - opens),
    0,
  );
  return { startTime, targets, cells, legs, shortest, longestWindow };
}

export function isBetter(count: number, finish: number, than: Tour): boolean {
  return count > than.targets.length || (count === than.targets.length && finish < than.finish);
}

/** How many of these ascending times are before `time`. */
export function countBefore(times: readonly number[], time: number): number {
  let low = 0;
  for (let high = times.length; low < high;) {
    const middle = (low + high) >> 1;
    if (times[middle] < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

function keyOf({ latitude, longitude }: Cell): number {
  return latitude * RANGES.longitude.max + longitude;
}

function distinctCells(start: Cell, others: readonly Cell[]): Cell[] {
  const byKey = new Map<number, Cell>();
  for (const cell of others) byKey.set(keyOf(cell), cell);
  byKey.delete(keyOf(start));
  return [start, ...[...byKey.values()].sort((a, b) => keyOf(a) - keyOf(b))];
}

/** Floyd and Warshall's method. */
function shortestPaths(legs: readonly Int32Array[]): Int32Array[] {
  const shortest = legs.map((row) => row.slice());
  shortest.forEach((onward, via) => {
    for (const row of shortest) {
      for (let to = 0; to < row.length; to++) row[to] = Math.min(row[to], row[via] + onward[to]);
    }
  });
  return shortest;
}
