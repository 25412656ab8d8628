import { type Box, BoxIndex, boxOf } from '../geometry/box.js';
import { formatPoint } from '../geometry/vector.js';
import type { Level } from './level.js';
import { modelOf } from './model.js';
import { type Path, quote } from '../input/problem.js';
import { along, isInside, laneOf, type Run, runsOf } from './runs.js';

/** Something that makes a valid level hard to read. Later releases may add codes. */
export interface Warning {
  readonly code: 'wire-through-button' | 'wire-along-rod' | 'wire-along-wire';
  /** To the button whose wire it is. */
  readonly path: Path;
  readonly message: string;
}

/** At most one for each straight stretch of wire. */
export function findWarnings(level: Level): Warning[] {
  const { rods, buttons } = level;
  const runs = runsOf(modelOf(level).wires);
  const rodBoxes = rods.map(({ stop, tip }) => boxOf([stop, tip]));
  const rodIndex = new BoxIndex(rodBoxes);
  const partners = unrelatedOverlaps(runs);
  const buttonIndex = new BoxIndex(buttons.map(({ at }) => boxOf([at])));

  return runs.flatMap((run) => {
    const own = run.wires[0].button;
    const warn = (code: Warning['code'], fault: string): Warning => ({
      code,
      path: ['buttons', own],
      message: `the wire of ${quote(buttons[own].id)} from ${formatPoint(run.min)} to ${
        formatPoint(run.max)
      } ${fault}`,
    });

    const button = buttonIndex.near(run).find((near) =>
      near !== own || isInside(run, buttons[own].at)
    );
    if (button !== undefined) {
      return warn('wire-through-button', `runs through button ${quote(buttons[button].id)}`);
    }

    const rod = rodIndex.near(run).find((near) => shareLength(run, rodBoxes[near]));
    if (rod !== undefined) return warn('wire-along-rod', `lies along rod ${quote(rods[rod].id)}`);

    const other = partners.get(run)?.wires[0].button;
    return other === undefined
      ? []
      : warn('wire-along-wire', `lies along a wire of ${quote(buttons[other].id)}`);
  });
}

/** For runs that lie along an unrelated one, one such. A sweep, since thousands may share a line. */
function unrelatedOverlaps(runs: readonly Run[]): Map<Run, Run> {
  const partners = new Map<Run, Run>();
  const lanes = new Map<string, { open: Run[]; reach: number }>();
  for (const run of runs.toSorted((a, b) => along(a.min) - along(b.min))) {
    const known = lanes.get(laneOf(run));
    const lane = known && known.reach > along(run.min) ? known : { open: [], reach: -Infinity };
    const other = lane.open.findLast((open) => shareLength(run, open) && !areRelated(run, open));
    if (other) partners.set(run, other).set(other, run);
    lane.open.push(run);
    lane.reach = Math.max(lane.reach, along(run.max));
    lanes.set(laneOf(run), lane);
  }
  return partners;
}

/** Wires of one button, or to one rod, may share a way. */
function areRelated(a: Run, b: Run): boolean {
  if (a.wires[0].button === b.wires[0].button) return true;
  const rods = new Set(a.wires.map(({ rod }) => rod));
  return b.wires.some(({ rod }) => rods.has(rod));
}

/** Whether two lines that meet have more than a point in common. */
function shareLength(a: Box, b: Box): boolean {
  return [0, 1].some((axis) =>
    Math.min(a.max[axis], b.max[axis]) > Math.max(a.min[axis], b.min[axis])
  );
}
