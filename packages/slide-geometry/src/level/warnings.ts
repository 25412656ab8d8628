import { type Path, quote } from '@proj/common';
import { boxOf } from '../geometry/box.js';
import {
  along,
  isInside,
  LaneIndex,
  laneOf,
  lanesThrough,
  shareLength,
} from '../geometry/lanes.js';
import { formatPoint } from '../geometry/vector.js';
import type { CheckStop } from '../stopping.js';
import type { Level } from './level.js';
import { type Model, modelOf } from './model.js';
import { type Run, runsOf } from './runs.js';
import { isJunction } from './switches.js';
import type { ResolvedWire } from './wiring.js';

/** Something that makes a valid level hard to read. */
export interface Warning {
  /** What kind of flaw it is. Later releases may add codes. */
  readonly code: 'wire-through-button' | 'wire-along-rod' | 'wire-along-wire';
  /** The path to the button whose wire it is. */
  readonly path: Path;
  /** A sentence for people. */
  readonly message: string;
}

/**
 * Finds the wires that run through a button, or along a rod or an unrelated wire.
 *
 * @param level - A valid level.
 * @returns At most one warning for each straight stretch of wire.
 */
export function findWarnings(level: Level): Warning[] {
  return warningsOf(level, () => undefined);
}

export function warningsOf(level: Level, checkStop: CheckStop): Warning[] {
  const model = modelOf(level);
  const runs = runsOf(model.wires, checkStop);
  const partners = unrelatedOverlaps(model, runs, checkStop);
  const rods = new LaneIndex(
    level.rods.map(({ id, stop, tip }) => ({ id, ...boxOf([stop, tip]) })),
  );
  const buttons = new LaneIndex(
    level.buttons.map(({ id, at }) => ({ id, min: at, max: at })),
    ({ min }) => lanesThrough(min),
  );
  const idOf = ({ wires }: Run): string => level.buttons[wires[0].button].id;

  return runs.flatMap((run) => {
    checkStop();
    const warn = (code: Warning['code'], flaw: string): Warning => {
      const [from, to] = [run.min, run.max].map(formatPoint);
      const message = `the wire of ${quote(idOf(run))} from ${from} to ${to} ${flaw}`;
      return { code, path: ['buttons', run.wires[0].button], message };
    };

    const lane = laneOf(run);
    const button = buttons.find(lane, run, ({ id, min }) => id !== idOf(run) || isInside(run, min));
    if (button) return warn('wire-through-button', `runs through button ${quote(button.id)}`);

    const rod = rods.find(lane, run, (near) => shareLength(run, near));
    if (rod) return warn('wire-along-rod', `lies along rod ${quote(rod.id)}`);

    const other = partners.get(run);
    return other ? warn('wire-along-wire', `lies along a wire of ${quote(idOf(other))}`) : [];
  });
}

/** Runs that follow each other in a lane, and all lead to one rod. */
interface RunGroup {
  readonly rod: number;
  readonly runs: Run[];
}

/**
 * For runs that lie along an unrelated one, one such. Wires to one rod are related, and thousands
 * of them may share a lane, so this sweep keeps them in groups that it can skip whole.
 */
function unrelatedOverlaps(
  { wiresOf, switches }: Model,
  runs: readonly Run[],
  checkStop: CheckStop,
): Map<Run, Run> {
  const partners = new Map<Run, Run>();
  const lanes = new Map<string, RunGroup[]>();
  const busier = (a: number, b: number): number =>
    wiresOf.rods[b].length > wiresOf.rods[a].length ? b : a;

  for (const run of runs.toSorted((a, b) => along(a.min) - along(b.min))) {
    checkStop();
    const groups = lanes.get(laneOf(run)) ?? [];
    lanes.set(laneOf(run), groups);
    const rods = new Set(run.wires.map(({ rod }) => rod));
    const junctions = new Set(switchesOn(run).filter((index) => isJunction(switches[index])));
    const other = lastUnrelated(groups, run, rods, junctions);
    if (other) partners.set(run, other).set(other, run);

    const last = groups.at(-1);
    if (last && rods.has(last.rod)) last.runs.push(run);
    else groups.push({ rod: [...rods].reduce(busier), runs: [run] });
  }
  return partners;
}

function switchesOn({ wires }: Run): number[] {
  return wires.flatMap(({ gates }) => gates.map((gate) => gate.switch));
}

/** The latest run along this one that shares no rod or junction with it. Ended runs are dropped. */
function lastUnrelated(
  groups: RunGroup[],
  run: Run,
  rods: ReadonlySet<number>,
  junctions: ReadonlySet<number>,
): Run | undefined {
  const isRelated = ({ rod, gates }: ResolvedWire): boolean =>
    rods.has(rod) || gates.some((gate) => junctions.has(gate.switch));
  for (let group = groups.length - 1; group >= 0; group--) {
    const { rod, runs } = groups[group];
    if (rods.has(rod)) continue;
    for (let index = runs.length - 1; index >= 0; index--) {
      if (!shareLength(run, runs[index])) runs.splice(index, 1);
      else if (!runs[index].wires.some(isRelated)) return runs[index];
    }
    if (runs.length === 0) groups.splice(group, 1);
  }
  return undefined;
}
