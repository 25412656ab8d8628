import { type Box, boxOf } from '../geometry/box.js';
import { along, laneOf } from '../geometry/lanes.js';
import type { CheckStop } from '../stopping.js';
import type { Point } from './level.js';
import { isStraight, legsOf, withoutStraightPoints } from './paths.js';
import type { ResolvedWire } from './wiring.js';

/** A straight stretch of one button's wiring. The wires of a fork share the runs of its trunk. */
export interface Run<T extends Route = ResolvedWire> extends Box {
  readonly wires: readonly T[];
}

/** As much of a wire as its runs depend on. */
interface Route {
  readonly button: number | string;
  readonly sections: readonly (readonly Point[])[];
}

export function runsOf<T extends Route>(wires: readonly T[], checkStop?: CheckStop): Run<T>[] {
  const lanes = new Map<string, { wire: T; box: Box }[]>();
  for (const wire of wires) {
    for (const leg of wire.sections.map(withoutStraightPoints).flatMap(legsOf).filter(isStraight)) {
      checkStop?.();
      const box = boxOf(leg);
      const key = `${wire.button} ${laneOf(box)}`;
      const legs = lanes.get(key) ?? [];
      lanes.set(key, legs);
      legs.push({ wire, box });
    }
  }

  return [...lanes.values()].flatMap((legs) => {
    checkStop?.();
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
