// Arcs have radius 1, so a point of an arc is its centre plus a unit vector.
import type { Point } from '../level/level.js';
import { distance, dot, minus, moved, unit } from './vector.js';

/** A horizontal or vertical stretch. */
export interface Segment {
  readonly kind: 'segment';
  readonly from: Point;
  readonly to: Point;
}

/** A semicircle, or what is left of one that is passing its stop. */
export interface ArcCurve {
  readonly kind: 'arc';
  /** The end nearer to the stop. */
  readonly from: Point;
  readonly to: Point;
  readonly centre: Point;
  /** Unit vectors: from the stop to the tip, and towards the bulge. */
  readonly axis: Point;
  readonly side: Point;
}

export type Curve = Segment | ArcCurve;

export interface Approach {
  readonly distance: number;
  /** Halfway between the nearest points. */
  readonly point: Point;
}

/** The least distance between two curves, in closed form. */
export function closestApproach(a: Curve, b: Curve): Approach {
  let least = Infinity;
  let point = a.from;
  const tryFrom = (curve: Curve, other: Curve): void => {
    for (const here of candidates(curve, other)) {
      const there = nearestPoint(other, here);
      const apart = distance(here, there);
      if (apart >= least) continue;
      least = apart;
      point = moved(here, minus(there, here), 0.5);
    }
  };
  tryFrom(a, b);
  tryFrom(b, a);
  return { distance: least, point };
}

/** A nearest pair has an end in it, or is a crossing, or is square to both curves. */
function candidates(curve: Curve, other: Curve): Point[] {
  const points = [curve.from, curve.to];
  if (curve.kind === 'segment') {
    if (other.kind === 'segment') points.push(nearestPoint(curve, other.from));
    return points;
  }
  for (const direction of criticalDirections(curve.centre, other)) {
    if (covers(curve, direction)) points.push(moved(curve.centre, direction));
  }
  return points;
}

/** From the centre of a unit circle: where it is square to the other curve, and crosses it. */
function criticalDirections(centre: Point, other: Curve): Point[] {
  let towards: Point;
  // The crossings lie on a chord at this distance from the centre.
  let chord: number;
  if (other.kind === 'arc') {
    chord = distance(other.centre, centre) / 2;
    if (chord === 0) return [];
    towards = unit(minus(other.centre, centre));
  } else {
    towards = other.from[1] === other.to[1] ? [0, 1] : [1, 0];
    chord = dot(minus(other.from, centre), towards);
  }
  const directions: Point[] = [towards, [-towards[0], -towards[1]]];
  if (Math.abs(chord) < 1) {
    const middle: Point = [towards[0] * chord, towards[1] * chord];
    const across: Point = [-towards[1], towards[0]];
    const half = Math.sqrt(1 - chord * chord);
    directions.push(moved(middle, across, half), moved(middle, across, -half));
  }
  return directions;
}

function nearestPoint(curve: Curve, point: Point): Point {
  const { from, to } = curve;
  if (curve.kind === 'segment') {
    return [clamp(point[0], from[0], to[0]), clamp(point[1], from[1], to[1])];
  }
  // At the centre the direction is NaN, which no arc covers, and an end is as near as any point.
  const direction = unit(minus(point, curve.centre));
  if (covers(curve, direction)) return moved(curve.centre, direction);
  return distance(point, from) < distance(point, to) ? from : to;
}

function covers({ centre, from, axis, side }: ArcCurve, direction: Point): boolean {
  return dot(direction, side) >= 0 && dot(direction, axis) >= dot(minus(from, centre), axis);
}

function clamp(value: number, a: number, b: number): number {
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), value));
}
