import { areNear, type Box, boxOf } from '../geometry/box.js';
import { findRoute, isOnBorder } from '../geometry/router.js';
import { dot, minus, moved, samePoint } from '../geometry/vector.js';
import { slideError } from '../input/problem.js';
import { quote } from '../input/text.js';
import {
  BULGES,
  type Button,
  type Level,
  MAX_COORDINATE,
  type Point,
  RADIUS,
  type Rod,
} from '../level/level.js';
import { legsOf, lineOf, withoutStraightPoints } from '../level/wiring.js';
import { CompressedGrid, type Obstacle } from './compressed-grid.js';

/** The parts of a level that is still being made. It need not be valid, and any `Level` is one. */
export type LevelDraft =
  & Pick<Level, 'rods' | 'buttons'>
  & Partial<Pick<Level, 'disconnectors' | 'wires'>>;

/** How far from the wire's ends the first search looks. Each later one looks twice as far. */
const FIRST_MARGIN = 16;
/** Room for a wire to pass outside everything, and for the grid's border beyond that. */
const OUTER_MARGIN = 2;

/**
 * Finds a way for a wire, with few corners. It keeps off every rod, button and disconnector, and
 * crosses other wires only at right angles. It may share a way with the wires of its own button or
 * rod, and it arrives from behind the rod's stop if it can.
 *
 * @param draft - A level, or the parts of one so far.
 * @param button - The id of the button that the wire starts at.
 * @param rod - The id of the rod that it leads to.
 * @returns The wire's `via`, which is empty for a straight wire, or `undefined` if there is no route.
 * @throws `SlideError` with `unknown-id` if the draft lacks either end, or with `past-limit` if the
 * search would have to cover hundreds of parts in both directions.
 * @example
 * ```ts
 * import { type LevelDraft, routeWire } from '@proj/slide-geometry/editing';
 *
 * const draft: LevelDraft = {
 *   rods: [{ id: 'r1', stop: [4, 0], tip: [10, 0], arcs: [] }],
 *   buttons: [{ id: 'A', at: [0, 6] }],
 * };
 * console.log(routeWire(draft, 'A', 'r1')); // => [ [ 0, 0 ] ]
 * ```
 */
export function routeWire(draft: LevelDraft, button: string, rod: string): Point[] | undefined {
  const source = partWithId(draft.buttons, button, 'button');
  const target = partWithId(draft.rods, rod, 'rod');
  if (samePoint(source.at, target.stop)) return undefined;
  const obstacles = [
    ...draft.rods.flatMap(rodObstacles),
    ...discObstacles(draft, source),
    ...wireObstacles(draft, button, rod),
  ];
  const whole = grown(boxOf(obstacles.flatMap(({ min, max }) => [min, max])), OUTER_MARGIN);
  const ends = [source.at, target.stop];

  for (let margin = FIRST_MARGIN;; margin *= 2) {
    const window = grown(boxOf(ends), margin);
    const near = obstacles.filter((obstacle) => areNear(obstacle, window, 0));
    const path = pathOn(new CompressedGrid(window, near, ends), source, target);
    if (path) return withoutStraightPoints(path).slice(1, -1);
    if (contains(window, whole)) return undefined;
  }
}

/** The points from the button to the stop. */
function pathOn(grid: CompressedGrid, { at }: Button, { stop, tip }: Rod): Point[] | undefined {
  const goal = grid.nodeOf(at);
  grid.states[goal] = 'free';
  const endCost = (node: number): number | undefined => (node === goal ? 0 : undefined);
  const axis = minus(tip, stop);
  // Behind the stop is best, and then the side that faces the button.
  const toButton = minus(at, stop);
  const steps = Object.values(BULGES).sort((a, b) =>
    dot(a, axis) - dot(b, axis) || dot(b, toButton) - dot(a, toButton)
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

/** Of the wire's own button only the corners are taken, so that the wire leaves it straight. */
function discObstacles({ buttons, disconnectors = [] }: LevelDraft, own: Button): Obstacle[] {
  const corners: Point[] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
  const cornersOf = (at: Point): Point[] => corners.map((corner) => moved(at, corner, RADIUS));
  const others = [...buttons, ...disconnectors].filter((part) => part !== own);
  return [
    ...others.map(({ at }) => taken(...cornersOf(at))),
    ...cornersOf(own.at).map((corner) => taken(corner)),
  ];
}

/** The wires that have neither this button nor this rod. What a draft has wrong is left out. */
function wireObstacles(draft: LevelDraft, button: string, rod: string): Obstacle[] {
  const starts = new Map(draft.buttons.map(({ id, at }) => [id, at]));
  const stops = new Map(draft.rods.map(({ id, stop }) => [id, stop]));
  return (draft.wires ?? []).flatMap((wire) => {
    if (wire.button === button || wire.rod === rod) return [];
    const points = [starts.get(wire.button), ...wire.via, stops.get(wire.rod)];
    const corners = withoutStraightPoints(points.filter((point) => point !== undefined));
    const legs = legsOf(corners).filter(([from, to]) => from[0] === to[0] || from[1] === to[1]);
    return [
      ...corners.map((corner) => taken(corner)),
      ...legs.map((leg) => ({ ...boxOf(leg), state: lineOf(...leg) })),
    ];
  });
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

function partWithId<T extends Button | Rod>(parts: readonly T[], id: string, kind: string): T {
  const part = parts.find((candidate) => candidate.id === id);
  if (!part) throw slideError('unknown-id', `there is no ${kind} ${quote(id)}`);
  return part;
}
