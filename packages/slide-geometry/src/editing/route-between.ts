import { areNear, type Box, boxOf } from '../geometry/box.js';
import { findRoute, isOnBorder } from '../geometry/router.js';
import { dot, minus, moved, samePoint } from '../geometry/vector.js';
import {
  BULGES,
  type Level,
  MAX_COORDINATE,
  type Point,
  RADIUS,
  type Rod,
} from '../level/level.js';
import { isStraight, legsOf, lineOf, withoutStraightPoints } from '../level/paths.js';
import { CompressedGrid, type Obstacle } from './compressed-grid.js';

/** The parts of a level that is still being made. It need not be valid, and any `Level` is one. */
export type LevelDraft =
  & Pick<Level, 'rods' | 'buttons'>
  & Partial<Pick<Level, 'disconnectors' | 'junctions' | 'relays' | 'wires'>>;

/** How far from the wire's ends the first search looks. Each later one looks twice as far. */
const FIRST_MARGIN = 16;
/** Room for a wire to pass outside everything, and for the grid's border beyond that. */
const OUTER_MARGIN = 2;

/**
 * The ends and corners of a path that keeps off the draft's parts, and crosses `wires` only at right
 * angles. It may begin and end at the centre of a round part.
 */
export function routeBetween(
  draft: LevelDraft,
  wires: readonly (readonly Point[])[],
  from: Point,
  to: Point,
): Point[] | undefined {
  if (samePoint(from, to)) return undefined;
  const tip = draft.rods.find(({ stop }) => samePoint(stop, to))?.tip ?? to;
  const axis = minus(tip, to);
  const obstacles = [
    ...draft.rods.flatMap(rodObstacles),
    ...discObstacles(draft, [from, to]),
    ...wires.flatMap(wireObstacles),
    taken(from),
    taken(to),
  ];
  const whole = grown(boxOf(obstacles.flatMap(({ min, max }) => [min, max])), OUTER_MARGIN);
  const ends = [from, to];

  for (let margin = FIRST_MARGIN;; margin *= 2) {
    const window = grown(boxOf(ends), margin);
    const near = obstacles.filter((obstacle) => areNear(obstacle, window, 0));
    const path = pathOn(new CompressedGrid(window, near, ends), from, to, axis);
    if (path) return withoutStraightPoints(path);
    if (contains(window, whole)) return undefined;
  }
}

function pathOn(grid: CompressedGrid, at: Point, stop: Point, axis: Point): Point[] | undefined {
  const goal = grid.nodeOf(at);
  grid.states[goal] = 'free';
  const endCost = (node: number): number | undefined => (node === goal ? 0 : undefined);
  // Behind a rod's stop is best, and then the side that faces the start.
  const toStart = minus(at, stop);
  const steps = Object.values(BULGES).sort((a, b) =>
    dot(a, axis) - dot(b, axis) || dot(b, toStart) - dot(a, toStart)
  );

  for (const step of steps) {
    const lead = grid.nodeOf(moved(stop, step));
    if (lead === goal) return [at, stop];
    const crossable = step[0] === 0 ? 'horizontal' : 'vertical';
    const isOpen = grid.states[lead] === 'free' || grid.states[lead] === crossable;
    if (!isOpen || isOnBorder(grid, lead)) continue;
    const nodes = findRoute(grid, grid.nodeOf(stop), lead, { endCost });
    if (nodes) return nodes.reverse().map((node) => grid.pointOf(node));
  }
  return undefined;
}

function rodObstacles({ stop, tip, arcs }: Rod): Obstacle[] {
  const bulges = arcs.map(({ at, bulge }) => {
    const [x, y] = BULGES[bulge];
    return taken(moved(at, [y, x], -RADIUS), moved(at, [x + y, x + y], RADIUS));
  });
  return [taken(stop, tip), ...bulges];
}

/** Of a part at one of the path's ends only the corners are taken, so that the path leaves it straight. */
function discObstacles(draft: LevelDraft, ends: readonly Point[]): Obstacle[] {
  const { buttons, disconnectors = [], junctions = [], relays = [] } = draft;
  const corners: Point[] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
  return [...buttons, ...disconnectors, ...junctions, ...relays].map(({ at }) => at)
    .concat(relays.flatMap(({ receivers }) => receivers))
    .flatMap((at) => {
      const own = corners.map((corner) => moved(at, corner, RADIUS));
      return ends.some((end) => samePoint(end, at))
        ? own.map((corner) => taken(corner))
        : taken(...own);
    });
}

function wireObstacles(points: readonly Point[]): Obstacle[] {
  const corners = withoutStraightPoints(points);
  return [
    ...corners.map((corner) => taken(corner)),
    ...legsOf(corners).filter(isStraight).map((leg) => ({ ...boxOf(leg), state: lineOf(...leg) })),
  ];
}

function taken(...corners: Point[]): Obstacle {
  return { ...boxOf(corners), state: 'taken' };
}

/** A wire never runs on a grid's border, so that may lie just past the limit of coordinates. */
function grown({ min, max }: Box, margin: number): Box {
  const limit = MAX_COORDINATE + 1;
  return {
    min: [Math.max(-limit, min[0] - margin), Math.max(-limit, min[1] - margin)],
    max: [Math.min(limit, max[0] + margin), Math.min(limit, max[1] + margin)],
  };
}

function contains(outer: Box, inner: Box): boolean {
  return [0, 1].every((axis) =>
    outer.min[axis] <= inner.min[axis] && inner.max[axis] <= outer.max[axis]
  );
}
