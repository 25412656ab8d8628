import type { Point, Shapes } from '@proj/slide-geometry';
import type { Heading } from '../ui/keys.js';

/** What can be pressed. */
export interface Part {
  readonly id: string;
  readonly at: Point;
}

/** A finger covers more than a small button does. */
const REACH_IN_PIXELS = 22;
const LEAST_REACH = 1.3;

export function partsOf({ buttons, disconnectors, junctions }: Shapes): Part[] {
  return [...buttons, ...[...disconnectors, ...junctions].filter(({ isLive }) => isLive)];
}

function cheapestFirst(
  parts: readonly Part[],
  costOf: (at: Point) => number,
  most: number,
): Part[] {
  return parts.filter(({ at }) => costOf(at) < most).sort((a, b) => costOf(a.at) - costOf(b.at));
}

/** The parts within reach of the pointer, nearest first. */
export function partsNear(parts: readonly Part[], event: MouseEvent, svg: SVGSVGElement): Part[] {
  const toUnits = svg.getScreenCTM()?.inverse();
  if (!toUnits) return [];
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toUnits);
  const reach = Math.max(LEAST_REACH, REACH_IN_PIXELS * toUnits.a);
  return cheapestFirst(parts, (at) => Math.hypot(at[0] - x, at[1] - y), reach);
}

export function partNearest(parts: readonly Part[], [x, y]: Point): Part | undefined {
  return cheapestFirst(parts, (at) => Math.hypot(at[0] - x, at[1] - y), Infinity)[0];
}

/** The part that an arrow key leads to: the nearest ahead, with sideways distance counted twice. */
export function partAhead(
  parts: readonly Part[],
  from: Point,
  [right, down]: Heading,
): Part | undefined {
  return cheapestFirst(parts, (at) => {
    const [x, y] = [at[0] - from[0], at[1] - from[1]];
    const ahead = x * right + y * down;
    return ahead > 0 ? ahead + 2 * Math.abs(x * down - y * right) : Infinity;
  }, Infinity)[0];
}
