import type { Level, Point } from '@proj/slide-geometry';
import { partAt } from '@proj/slide-geometry/editing';
import type { Heading } from '@proj/ui';
import type { Step } from './tools.js';

const NEARBY = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y): Point => [x, y]));

/** The point that the pointer means: on the grid, unless the step wants a part and one is nearer. */
export function snap(level: Level, [x, y]: Point, spacing: number, { part }: Step): Point {
  const onGrid: Point = [
    spacing * Math.round(x / spacing) + 0,
    spacing * Math.round(y / spacing) + 0,
  ];
  if (!part) return onGrid;
  const away = (at: Point): number => Math.hypot(at[0] - x, at[1] - y);
  const near = NEARBY.map(([right, down]): Point => [Math.round(x) + right, Math.round(y) + down])
    .sort((a, b) => away(a) - away(b));
  // A wire or a rod has a point every unit, but the ends and the crests of arcs are easy to miss.
  const isHandle = (at: Point): boolean =>
    away(at) < 0.6 && !['rod', 'wire', undefined].includes(partAt(level, at)?.kind);
  return near.find(isHandle) ?? [onGrid, ...near].find((at) => partAt(level, at)) ?? onGrid;
}

/** Where an arrow key leads: to the next point of the grid, or one unit on if the step wants a part. */
export function nudge(
  [x, y]: Point,
  [right, down]: Heading,
  spacing: number,
  { part }: Step,
): Point {
  const unit = part ? 1 : spacing;
  const next = (from: number, way: number): number =>
    unit * (way > 0 ? Math.floor(from / unit) + 1 : Math.ceil(from / unit) + way);
  return [next(x, right), next(y, down)];
}
