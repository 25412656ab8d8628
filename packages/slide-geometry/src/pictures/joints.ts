import { boxOf } from '../geometry/box.js';
import { isInside, LaneIndex, laneOf, lanesThrough } from '../geometry/lanes.js';
import type { Point } from '../level/level.js';
import { runsOf } from '../level/runs.js';
import type { WireShape } from '../play/shapes.js';

/**
 * Finds where the branches of forks leave their trunks. A dot there tells a joint from a crossing.
 *
 * @param wires - Some or all of the wires from `shapesOf`.
 * @returns The points at which to draw a dot.
 */
export function jointsOf(wires: readonly Pick<WireShape, 'button' | 'sections'>[]): Point[] {
  const runs = runsOf(wires).map(({ min, max, wires: [{ button }] }) => ({ min, max, button }));
  // Each button has lanes of its own, since only its own runs make a joint.
  const index = new LaneIndex(runs, (run) => [`${run.button} ${laneOf(run)}`]);
  const isJoint = (button: string, end: Point): boolean =>
    lanesThrough(end).some((lane) =>
      index.find(`${button} ${lane}`, boxOf([end]), (run) => isInside(run, end))
    );
  return runs.flatMap(({ min, max, button }) => [min, max].filter((end) => isJoint(button, end)));
}
