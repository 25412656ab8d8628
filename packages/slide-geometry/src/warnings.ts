import { type Box, BoxIndex, boxOf } from './geometry/box.js';
import { formatPoint } from './geometry/vector.js';
import type { Level } from './level.js';
import { modelOf } from './model.js';
import { type Path, quote } from './problem.js';
import { isInside, type Run, runsOf } from './runs.js';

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
  const runs = runsOf(modelOf(level).links);
  const rodBoxes = rods.map(({ stop, tip }) => boxOf([stop, tip]));
  const [runIndex, rodIndex] = [new BoxIndex(runs), new BoxIndex(rodBoxes)];
  const buttonIndex = new BoxIndex(buttons.map(({ at }) => boxOf([at])));

  return runs.flatMap((run) => {
    const own = run.links[0].button;
    const warn = (code: Warning['code'], fault: string): Warning => ({
      code,
      path: ['buttons', own],
      message: `the wire of ${quote(buttons[own].id)} from ${formatPoint(run.min)} to ${
        formatPoint(run.max)
      } ${fault}`,
    });

    const button = buttonIndex.find(run, (near) => near !== own || isInside(run, buttons[own].at));
    if (button !== undefined) {
      return warn('wire-through-button', `runs through button ${quote(buttons[button].id)}`);
    }

    const rod = rodIndex.find(run, (near) => shareLength(run, rodBoxes[near]));
    if (rod !== undefined) return warn('wire-along-rod', `lies along rod ${quote(rods[rod].id)}`);

    const other = runIndex.find(
      run,
      (near) => shareLength(run, runs[near]) && !areRelated(run, runs[near]),
    );
    if (other === undefined) return [];
    return warn(
      'wire-along-wire',
      `lies along a wire of ${quote(buttons[runs[other].links[0].button].id)}`,
    );
  });
}

/** Wires of one button, or to one rod, may share a way. */
function areRelated(a: Run, b: Run): boolean {
  if (a.links[0].button === b.links[0].button) return true;
  const rods = new Set(a.links.map(({ rod }) => rod));
  return b.links.some(({ rod }) => rods.has(rod));
}

/** Whether two lines that meet have more than a point in common. */
function shareLength(a: Box, b: Box): boolean {
  return [0, 1].some((axis) =>
    Math.min(a.max[axis], b.max[axis]) > Math.max(a.min[axis], b.min[axis])
  );
}
