import { type Box, BoxIndex, boxOf } from '../geometry/box.js';
import type { Point } from './level.js';
import type { WireShape } from '../play/shapes.js';
import { legsOf, type ResolvedWire, withoutStraightPoints } from './wiring.js';

/** A straight stretch of one button's wiring. The wires of a fork share the runs of its trunk. */
export interface Run<T extends Route = ResolvedWire> extends Box {
  readonly wires: readonly T[];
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

export function runsOf<T extends Route>(wires: readonly T[]): Run<T>[] {
  const lanes = new Map<string, { wire: T; box: Box }[]>();
  for (const wire of wires) {
    for (const leg of legsOf(withoutStraightPoints(wire.points))) {
      const box = boxOf(leg);
      const key = `${wire.button} ${laneOf(box)}`;
      const legs = lanes.get(key) ?? [];
      lanes.set(key, legs);
      legs.push({ wire, box });
    }
  }

  return [...lanes.values()].flatMap((legs) => {
    const runs: { min: Point; max: Point; wires: T[] }[] = [];
    for (const { wire, box } of legs.sort((a, b) => along(a.box.min) - along(b.box.min))) {
      const last = runs.at(-1);
      if (!last || along(box.min) >= along(last.max)) {
        runs.push({ ...box, wires: [wire] });
        continue;
      }
      last.wires.push(wire);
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
  return runs.flatMap(({ min, max, wires: [{ button }] }) =>
    [min, max].filter((end) =>
      index.near(boxOf([end])).some((near) =>
        runs[near].wires[0].button === button && isInside(runs[near], end)
      )
    )
  );
}
