import { type Box, BoxIndex, boxOf } from '../geometry/box.js';
import type { Point } from './level.js';
import type { WireShape } from '../play/shapes.js';
import { legsOf, type Link, withoutStraightPoints } from './wiring.js';

/** A straight stretch of one button's wiring. The wires of a fork share the runs of its trunk. */
export interface Run<T extends Route = Link> extends Box {
  readonly links: readonly T[];
}

/** As much of a wire as its runs depend on. */
interface Route {
  readonly button: number | string;
  readonly points: readonly Point[];
}

/** Names the line that a straight stretch lies on. */
export function laneOf({ min, max }: Box): string {
  return min[1] === max[1] ? `y${min[1]}` : `x${min[0]}`;
}

/** Orders the points of a lane, where one of the two coordinates is fixed. */
export function along([x, y]: Point): number {
  return x + y;
}

export function runsOf<T extends Route>(links: readonly T[]): Run<T>[] {
  const lanes = new Map<string, { link: T; box: Box }[]>();
  for (const link of links) {
    for (const leg of legsOf(withoutStraightPoints(link.points))) {
      const box = boxOf(leg);
      const key = `${link.button} ${laneOf(box)}`;
      const legs = lanes.get(key) ?? [];
      lanes.set(key, legs);
      legs.push({ link, box });
    }
  }

  return [...lanes.values()].flatMap((legs) => {
    const runs: { min: Point; max: Point; links: T[] }[] = [];
    for (const { link, box } of legs.sort((a, b) => along(a.box.min) - along(b.box.min))) {
      const last = runs.at(-1);
      if (!last || along(box.min) >= along(last.max)) {
        runs.push({ ...box, links: [link] });
        continue;
      }
      last.links.push(link);
      if (along(box.max) > along(last.max)) last.max = box.max;
    }
    return runs;
  });
}

/** Whether a point that is on a run is between its ends. */
export function isInside({ min, max }: Box, point: Point): boolean {
  return [0, 1].some((axis) => min[axis] < point[axis] && point[axis] < max[axis]);
}

/** Where a branch of a fork leaves its trunk. A dot there tells a joint from a crossing. */
export function jointsOf(wires: readonly Pick<WireShape, 'button' | 'points'>[]): Point[] {
  const runs = runsOf(wires);
  const index = new BoxIndex(runs);
  return runs.flatMap(({ min, max, links: [{ button }] }) =>
    [min, max].filter((end) =>
      index.near(boxOf([end])).some((near) =>
        runs[near].links[0].button === button && isInside(runs[near], end)
      )
    )
  );
}
