// A lane is a whole row or column of the grid. A stretch is a box with no width that lies on one.
import type { Point } from '../level/level.js';
import type { Box } from './box.js';

/** Names the lane that a stretch lies on. */
export function laneOf({ min, max }: Box): string {
  return min[1] === max[1] ? `y${min[1]}` : `x${min[0]}`;
}

/** Names the row and the column of a point. */
export function lanesThrough([x, y]: Point): string[] {
  return [`y${y}`, `x${x}`];
}

/** Orders the points of a lane, where one of the two coordinates is fixed. */
export function along([x, y]: Point): number {
  return x + y;
}

/** Whether a point of a stretch's lane is strictly between the stretch's ends. */
export function isInside({ min, max }: Box, point: Point): boolean {
  return along(min) < along(point) && along(point) < along(max);
}

/** Whether two stretches of one lane have more than a point in common. */
export function shareLength(a: Box, b: Box): boolean {
  return Math.min(along(a.max), along(b.max)) > Math.max(along(a.min), along(b.min));
}

/**
 * Stretches that do not overlap, sorted by lane. Unlike an R-tree, it finds the first that meets a
 * long wire without listing the thousands that the wire may cross.
 */
export class LaneIndex<T extends Box> {
  private readonly lanes = new Map<string, T[]>();

  constructor(items: readonly T[], lanesOf = (item: T): string[] => [laneOf(item)]) {
    for (const item of items.toSorted((a, b) => along(a.min) - along(b.min))) {
      for (const name of lanesOf(item)) {
        const lane = this.lanes.get(name) ?? [];
        lane.push(item);
        this.lanes.set(name, lane);
      }
    }
  }

  /** The first item of a lane that touches `box` and passes the test. */
  find(lane: string, box: Box, test: (item: T) => boolean): T | undefined {
    const items = this.lanes.get(lane) ?? [];
    let index = 0;
    for (let end = items.length; index < end;) {
      const middle = (index + end) >> 1;
      if (along(items[middle].max) < along(box.min)) index = middle + 1;
      else end = middle;
    }
    for (; index < items.length && along(items[index].min) <= along(box.max); index++) {
      if (test(items[index])) return items[index];
    }
    return undefined;
  }
}
