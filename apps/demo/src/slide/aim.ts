import type { Point } from '@proj/slide-geometry';
import type { Heading } from '../ui/keys.js';

export interface Part {
  readonly id: string;
  readonly at: Point;
}

/** A finger covers more than a small button does. */
const REACH_IN_PIXELS = 26;
const LEAST_REACH = 1.3;

function cheapest(
  parts: readonly Part[],
  costOf: (at: Point) => number,
  most: number,
): Part | undefined {
  let best: Part | undefined;
  let least = most;
  for (const part of parts) {
    const cost = costOf(part.at);
    if (cost < least) [best, least] = [part, cost];
  }
  return best;
}

/** The part nearest to the pointer, if it is within reach. */
export function partNear(
  parts: readonly Part[],
  event: MouseEvent,
  svg: SVGSVGElement,
): Part | undefined {
  const toUnits = svg.getScreenCTM()?.inverse();
  if (!toUnits) return undefined;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toUnits);
  const reach = Math.max(LEAST_REACH, REACH_IN_PIXELS * toUnits.a);
  return cheapest(parts, (at) => Math.hypot(at[0] - x, at[1] - y), reach);
}

/** The part that an arrow key leads to: the nearest ahead, with sideways distance counted twice. */
export function partAhead(
  parts: readonly Part[],
  from: Point,
  [right, down]: Heading,
): Part | undefined {
  return cheapest(parts, (at) => {
    const [x, y] = [at[0] - from[0], at[1] - from[1]];
    const ahead = x * right + y * down;
    return ahead > 0 ? ahead + 2 * Math.abs(x * down - y * right) : Infinity;
  }, Infinity);
}
