// A level that opens once must always open, so no rule may ever be added here.
import { BoxIndex, boxOf } from '../geometry/box.js';
import { touchAtRest } from '../geometry/contact.js';
import { cross, distance, dot, formatPoint, minus, unit } from '../geometry/vector.js';
import { type Path, slideError } from '../input/problem.js';
import { quote } from '../input/text.js';
import { BULGES, type Level, type Point, RADIUS, type Rod } from './level.js';
import { modelOf } from './model.js';
import { legsOf, wirePaths } from './wiring.js';

/** Throws for the first rule that a well-formed level breaks. */
export function requireValid(level: Level): void {
  if (level.rods.length === 0) throw slideError('no-rod', 'the level has no rod', ['rods']);
  requireIds(level);
  level.rods.forEach(requireRod);
  wirePaths(level).forEach((points, index) => {
    const { button, rod } = level.wires[index];
    const what = `the wire from ${quote(button)} to ${quote(rod)}`;
    for (const [from, to] of legsOf(points)) requireStraight(what, from, to, ['wires', index]);
  });
  requireRoundPartsApart(level);

  // Building the model checks how the disconnectors sit on the wires.
  const model = modelOf(level);
  for (const kind of ['rods', 'buttons', 'disconnectors'] as const) {
    const index = model.wiresOf[kind].findIndex((wires) => wires.length === 0);
    if (index < 0) continue;
    const part = `${kind.slice(0, -1)} ${quote(level[kind][index].id)}`;
    const sentence = `${part} ${kind === 'disconnectors' ? 'is on' : 'has'} no wire`;
    throw slideError('no-wire', sentence, [kind, index]);
  }

  model.tracks.forEach((track, index) => {
    for (const other of model.neighboursOf(index).filter((rod) => rod < index)) {
      const point = touchAtRest(track, model.tracks[other]);
      if (!point) continue;
      const pair = [other, index].map((rod) => quote(level.rods[rod].id)).join(' and ');
      const sentence = `rods ${pair} already touch at ${formatPoint(point)}`;
      throw slideError('rods-touch', sentence, ['rods', index]);
    }
  });
}

function requireIds(level: Level): void {
  const kinds = new Map<string, string>();
  for (const kind of ['rods', 'buttons', 'disconnectors'] as const) {
    level[kind].forEach(({ id }, index) => {
      if (kinds.has(id)) {
        throw slideError('repeated-id', `${quote(id)} is used twice`, [kind, index, 'id']);
      }
      kinds.set(id, kind);
    });
  }
  level.wires.forEach((wire, index) => {
    for (const end of ['button', 'rod'] as const) {
      if (kinds.get(wire[end]) === `${end}s`) continue;
      const sentence = `there is no ${end} ${quote(wire[end])}`;
      throw slideError('unknown-id', sentence, ['wires', index, end]);
    }
  });
}

function requireStraight(what: string, from: Point, to: Point, path: Path): void {
  const [x, y] = minus(to, from);
  if (x === 0 && y === 0) {
    throw slideError('no-length', `${what} has no length at ${formatPoint(from)}`, path);
  }
  if (x !== 0 && y !== 0) {
    const sentence = `${what} is diagonal from ${formatPoint(from)} to ${formatPoint(to)}`;
    throw slideError('diagonal', sentence, path);
  }
}

function requireRod({ id, stop, tip, arcs }: Rod, index: number): void {
  requireStraight(`rod ${quote(id)}`, stop, tip, ['rods', index]);
  const axis = unit(minus(tip, stop));
  const taken = new Set<number>();
  arcs.forEach(({ at, bulge }, arc) => {
    const along = dot(minus(at, stop), axis);
    const what = `the arc of rod ${quote(id)} at ${formatPoint(at)}`;
    const path = ['rods', index, 'arcs', arc];
    if (
      cross(minus(at, stop), axis) !== 0 || along < RADIUS || along > distance(stop, tip) - RADIUS
    ) {
      throw slideError('arc-off-rod', `${what} is not wholly on the rod`, path);
    }
    if (dot(BULGES[bulge], axis) !== 0) {
      throw slideError('arc-along-rod', `${what} bulges ${bulge}, along the rod`, path);
    }
    if ([along - 1, along, along + 1].some((near) => taken.has(near))) {
      throw slideError('arcs-overlap', `${what} overlaps another`, path);
    }
    taken.add(along);
  });
}

function requireRoundPartsApart(level: Level): void {
  const parts = (['buttons', 'disconnectors'] as const).flatMap((kind) =>
    level[kind].map(({ id, at }, index) => ({ id, at, path: [kind, index] }))
  );
  const centres = new BoxIndex(parts.map(({ at }) => boxOf([at])));
  parts.forEach(({ id, at, path }, index) => {
    const other = centres.near(boxOf([at]), 2 * RADIUS)
      .find((near) => near < index && distance(parts[near].at, at) < 2 * RADIUS);
    if (other === undefined) return;
    throw slideError('parts-overlap', `${quote(id)} overlaps ${quote(parts[other].id)}`, path);
  });
}
