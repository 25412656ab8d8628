// A level that opens once must always open, so no rule may ever be added for a released format.
import { type Path, quote } from '@proj/common';
import { BoxIndex, boxOf } from '../geometry/box.js';
import { touchAtRest } from '../geometry/contact.js';
import { trackOf } from '../geometry/track.js';
import {
  cross,
  distance,
  dot,
  formatPoint,
  minus,
  moved,
  samePoint,
  unit,
} from '../geometry/vector.js';
import type { Report } from '../input/problem.js';
import { PART_LISTS } from './ids.js';
import { type Arc, BULGES, type Level, type Point, RADIUS, type Rod, ROD_WIDTH } from './level.js';
import { isStraight, legsOf, pathFinder } from './paths.js';
import { isJunction, pathOfSwitch, switchesOf } from './switches.js';
import { nameOfWire, type ResolvedWire, resolveWires } from './wiring.js';

/** A button, a switch, or one end of a relay. */
interface RoundPart {
  readonly name: string;
  readonly at: Point;
  readonly path: Path;
}

/** Reports each rule that a well-formed level breaks. */
export function validate(level: Level, report: Report): void {
  if (level.rods.length === 0) report('no-rod', 'the level has no rod', ['rods']);
  checkIds(level, report);
  const rods = level.rods.map((rod, index) => soundPartOf(rod, index, report));
  const pathOf = pathFinder(level);
  level.wires.forEach((wire, index) => {
    for (const leg of pathOf(wire)?.sections.flatMap(legsOf) ?? []) {
      if (!isStraight(leg)) reportCrooked(nameOfWire(wire), leg, ['wires', index], report);
    }
  });
  checkRoundPartsApart(level, report);
  const wires = resolveWires(level, report);
  checkWired(level, wires, report);
  checkRelays(level, wires, report);
  checkRodsApart(rods, report);
}

function checkIds(level: Level, report: Report): void {
  const seen = new Set<string>();
  for (const kind of PART_LISTS) {
    level[kind].forEach((part, index) => {
      const at = 'at' in part ? part.at : part.stop;
      if (seen.has(part.id)) {
        report('repeated-id', `${quote(part.id)} is used twice`, [kind, index, 'id'], at);
      }
      seen.add(part.id);
    });
  }
  const places = {
    button: new Map(level.buttons.map(({ id, at }) => [id, at])),
    rod: new Map(level.rods.map(({ id, stop }) => [id, stop])),
  };
  level.wires.forEach((wire, index) => {
    const at = places.button.get(wire.button) ?? places.rod.get(wire.rod);
    for (const end of ['button', 'rod'] as const) {
      if (places[end].has(wire[end])) continue;
      report('unknown-id', `there is no ${end} ${quote(wire[end])}`, ['wires', index, end], at);
    }
  });
}

function reportCrooked(
  what: string,
  [from, to]: readonly [Point, Point],
  path: Path,
  report: Report,
): void {
  if (samePoint(from, to)) {
    report('no-length', `${what} has no length at ${formatPoint(from)}`, path, from);
  } else {
    const sentence = `${what} is diagonal from ${formatPoint(from)} to ${formatPoint(to)}`;
    report('diagonal', sentence, path, moved(from, minus(to, from), 0.5));
  }
}

/** The rod without its bad arcs, or nothing if it is not straight. */
export function soundPartOf(rod: Rod, index: number, report: Report): Rod | undefined {
  const { id, stop, tip } = rod;
  if (!isStraight([stop, tip])) {
    reportCrooked(`rod ${quote(id)}`, [stop, tip], ['rods', index], report);
    return undefined;
  }
  const axis = unit(minus(tip, stop));
  const taken = new Set<number>();
  const isSound = ({ at, bulge }: Arc, arc: number): boolean => {
    const along = dot(minus(at, stop), axis);
    const refuse = (code: Parameters<Report>[0], flaw: string): false => {
      const sentence = `the arc of rod ${quote(id)} at ${formatPoint(at)} ${flaw}`;
      report(code, sentence, ['rods', index, 'arcs', arc], at);
      return false;
    };
    if (
      cross(minus(at, stop), axis) !== 0 || along < RADIUS || along > distance(stop, tip) - RADIUS
    ) {
      return refuse('arc-off-rod', 'is not wholly on the rod');
    }
    if (dot(BULGES[bulge], axis) !== 0) {
      return refuse('arc-along-rod', `bulges ${bulge}, along the rod`);
    }
    if ([along - 1, along, along + 1].some((near) => taken.has(near))) {
      return refuse('arcs-overlap', 'overlaps another');
    }
    taken.add(along);
    return true;
  };
  return { ...rod, arcs: rod.arcs.filter(isSound) };
}

function relayEnds({ relays }: Level): RoundPart[] {
  return relays.flatMap((
    { id, at, receivers },
    index,
  ) => [
    { name: `the sender of ${quote(id)}`, at, path: ['relays', index] },
    ...receivers.map((at, receiver) => ({
      name: `the receiver of ${quote(id)} at ${formatPoint(at)}`,
      at,
      path: ['relays', index, 'receivers', receiver],
    })),
  ]);
}

function checkRoundPartsApart(level: Level, report: Report): void {
  const parts: RoundPart[] = [
    ...level.buttons.map(({ id, at }, index) => ({
      name: quote(id),
      at,
      path: ['buttons', index],
    })),
    ...switchesOf(level).map(({ id, at }, index) => ({
      name: quote(id),
      at,
      path: pathOfSwitch(level, index),
    })),
    ...relayEnds(level),
  ];
  const centres = new BoxIndex(parts.map(({ at }) => boxOf([at])));
  parts.forEach(({ name, at, path }, index) => {
    for (const other of centres.near(boxOf([at]), 2 * RADIUS)) {
      if (other >= index || distance(parts[other].at, at) >= 2 * RADIUS) continue;
      report('parts-overlap', `${name} overlaps ${parts[other].name}`, path, at);
    }
  });
}

/** A wire that lacks one end still counts for its other, so that one mistake is one problem. */
function checkWired(level: Level, wires: readonly ResolvedWire[], report: Report): void {
  for (const end of ['rod', 'button'] as const) {
    const wired = new Set(level.wires.map((wire) => wire[end]));
    level[`${end}s`].forEach((part, index) => {
      if (wired.has(part.id)) return;
      const at = 'at' in part ? part.at : part.stop;
      report('no-wire', `${end} ${quote(part.id)} has no wire`, [`${end}s`, index], at);
    });
  }
  const passed = new Set(wires.flatMap(({ gates }) => gates.map((gate) => gate.switch)));
  switchesOf(level).forEach((part, index) => {
    if (passed.has(index)) return;
    const sentence = `${isJunction(part) ? 'junction' : 'disconnector'} ${
      quote(part.id)
    } is on no wire`;
    report('no-wire', sentence, pathOfSwitch(level, index), part.at);
  });
}

function checkRelays(level: Level, wires: readonly ResolvedWire[], report: Report): void {
  const ends = relayEnds(level);
  if (ends.length === 0) return;
  const centres = new BoxIndex(ends.map(({ at }) => boxOf([at])));
  const onWire = new Set<number>();
  const onStop = new Set<number>();
  for (const { sections, rod } of wires) {
    const pieces = [
      ...sections.flat().map((point) => [point]),
      ...sections.flatMap(legsOf).filter(isStraight),
    ];
    for (const piece of pieces) for (const index of centres.near(boxOf(piece))) onWire.add(index);
    for (const index of centres.near(boxOf([level.rods[rod].stop]))) onStop.add(index);
  }
  ends.forEach(({ name, at, path }, index) => {
    if (!onWire.has(index)) report('no-wire', `${name} is on no wire`, path, at);
    if (onStop.has(index)) {
      report('disconnector-on-corner', `${name} sits on the end of a wire`, path, at);
    }
  });
}

function checkRodsApart(all: readonly (Rod | undefined)[], report: Report): void {
  const rods = all.flatMap((rod, index) => rod ? { id: rod.id, index, track: trackOf(rod) } : []);
  const boxes = new BoxIndex(rods.map(({ track }) => track.box));
  for (const { id, index, track } of rods) {
    for (const other of boxes.near(track.box, ROD_WIDTH).map((near) => rods[near])) {
      const point = other.index < index && touchAtRest(track, other.track);
      if (!point) continue;
      const sentence = `rods ${quote(other.id)} and ${quote(id)} already touch at ${
        formatPoint(point)
      }`;
      report('rods-touch', sentence, ['rods', index], point);
    }
  }
}
