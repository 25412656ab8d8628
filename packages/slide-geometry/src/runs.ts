import { type Box, BoxIndex, boxOf } from './geometry/box.js';
import type { Point } from './level.js';
import { legsOf, lineOf, type Link, withoutStraightPoints } from './wiring.js';

/** A straight stretch of one button's wiring. The wires of a fork share the runs of its trunk. */
export interface Run extends Box {
  readonly links: readonly Link[];
}

export function runsOf(links: readonly Link[]): Run[] {
  const lanes = new Map<string, { link: Link; box: Box }[]>();
  for (const link of links) {
    for (const [from, to] of legsOf(withoutStraightPoints(link.points))) {
      const key = `${link.button} ${
        lineOf(from, to) === 'horizontal' ? `y${from[1]}` : `x${from[0]}`
      }`;
      const legs = lanes.get(key) ?? [];
      lanes.set(key, legs);
      legs.push({ link, box: boxOf([from, to]) });
    }
  }

  // Within a lane, one coordinate is fixed, so their sum orders the points.
  const along = ([x, y]: Point): number => x + y;
  return [...lanes.values()].flatMap((legs) => {
    const runs: { min: Point; max: Point; links: Link[] }[] = [];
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
export function isInside({ min, max }: Run, point: Point): boolean {
  return [0, 1].some((axis) => min[axis] < point[axis] && point[axis] < max[axis]);
}

/** Where a branch of a fork leaves its trunk. */
export function jointsOf(runs: readonly Run[]): Point[] {
  const index = new BoxIndex(runs);
  return runs.flatMap(({ min, max, links: [{ button }] }) =>
    [min, max].filter((end) =>
      index.near(boxOf([end])).some((near) =>
        runs[near].links[0].button === button && isInside(runs[near], end)
      )
    )
  );
}
