import { cross, dot, minus } from '../geometry/vector.js';
import type { Level, Line, Point, Relay, Side, Wire } from './level.js';

/** Where a wire runs. */
export interface WirePath {
  /** From its button to its rod's stop. */
  readonly points: readonly Point[];
  /** The same points, cut at each jump. */
  readonly sections: readonly (readonly Point[])[];
}

/** Returns a function that gives a wire's path, unless the level lacks one of its ends. */
export function pathFinder(
  { buttons, rods, relays = [] }: Pick<Level, 'buttons' | 'rods'> & Partial<Pick<Level, 'relays'>>,
): (wire: Wire) => WirePath | undefined {
  const starts = new Map(buttons.map(({ id, at }) => [id, at]));
  const stops = new Map(rods.map(({ id, stop }) => [id, stop]));
  const jumps = new Set(relays.flatMap(jumpsOf));
  return ({ button, rod, via }) => {
    const [start, stop] = [starts.get(button), stops.get(rod)];
    if (!start || !stop) return undefined;
    const points = [start, ...via, stop];
    if (jumps.size === 0) return { points, sections: [points] };
    const sections = [[start]];
    for (const [from, to] of legsOf(points)) {
      if (jumps.has([from, to].join())) sections.push([]);
      sections[sections.length - 1].push(to);
    }
    return { points, sections };
  };
}

function jumpsOf({ at, receivers }: Relay): string[] {
  return receivers.map((receiver) => [at, receiver].join());
}

export function legsOf(points: readonly Point[]): [from: Point, to: Point][] {
  return points.slice(1).map((to, index) => [points[index], to]);
}

/** Whether a leg is horizontal or vertical, and has some length. */
export function isStraight([from, to]: readonly [Point, Point]): boolean {
  return (from[0] === to[0]) !== (from[1] === to[1]);
}

/** Whether a point is on a leg, its ends included. */
export function isOnLeg(point: Point, [from, to]: readonly [Point, Point]): boolean {
  return cross(minus(point, from), minus(to, from)) === 0
    && dot(minus(from, point), minus(to, point)) <= 0;
}

export function lineOf(from: Point, to: Point): Line {
  return from[1] === to[1] ? 'horizontal' : 'vertical';
}

/** The side of `from` that faces `to`. */
export function sideTowards(from: Point, to: Point): Side {
  if (from[1] === to[1]) return to[0] > from[0] ? 'right' : 'left';
  return to[1] > from[1] ? 'down' : 'up';
}

/** The ends and the corners of a path: a point that it runs straight through is neither. */
export function withoutStraightPoints(points: readonly Point[]): Point[] {
  return points.filter((point, index) => {
    if (index === 0 || index === points.length - 1) return true;
    const [before, after] = [points[index - 1], points[index + 1]];
    return !isStraight([before, point]) || !isStraight([point, after])
      || dot(minus(point, before), minus(after, point)) <= 0;
  });
}
