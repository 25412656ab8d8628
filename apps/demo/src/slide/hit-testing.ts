import { type Clickable, clickablesAt, type Point, type Shapes } from '@proj/slide-geometry';
import type { Heading } from '@proj/ui';

/** A finger covers more than a small button does. */
const REACH_IN_PIXELS = 22;
const LEAST_REACH = 1.3;

/** The parts within reach of the pointer, nearest first. */
export function partsNear(shapes: Shapes, event: MouseEvent, svg: SVGSVGElement): Clickable[] {
  const toUnits = svg.getScreenCTM()?.inverse();
  if (!toUnits) return [];
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toUnits);
  return clickablesAt(shapes, [x, y], Math.max(LEAST_REACH, REACH_IN_PIXELS * toUnits.a));
}

/** The part that an arrow key leads to: the nearest ahead, with sideways distance counted twice. */
export function partAhead(
  parts: readonly Clickable[],
  from: Point,
  [right, down]: Heading,
): Clickable | undefined {
  const costOf = ({ at }: Clickable): number => {
    const [x, y] = [at[0] - from[0], at[1] - from[1]];
    const ahead = x * right + y * down;
    return ahead > 0 ? ahead + 2 * Math.abs(x * down - y * right) : Infinity;
  };
  return parts.filter((part) => costOf(part) < Infinity).sort((a, b) => costOf(a) - costOf(b))[0];
}
