import { distance } from '../geometry/vector.js';
import { type Point, RADIUS } from '../level/level.js';
import type { Shapes } from './shapes.js';

/** A button that is left, or a disconnector or a junction that is live. */
export interface Clickable {
  /** What to pass to `click`. */
  readonly id: string;
  /** Its centre. */
  readonly at: Point;
}

/**
 * Lists the parts that can be clicked.
 *
 * @param shapes - What `shapesOf` gives.
 * @returns The buttons, and then the disconnectors and the junctions.
 */
export function clickablesOf({ buttons, disconnectors, junctions }: Shapes): Clickable[] {
  return [...buttons, ...[...disconnectors, ...junctions].filter(({ isLive }) => isLive)];
}

/**
 * Finds what a pointer can click.
 *
 * @param shapes - What `shapesOf` gives.
 * @param point - Where the pointer is, in the level's coordinates.
 * @param reach - How far from it a part's centre may be. A finger needs more than the default, `RADIUS`.
 * @returns The parts within reach, nearest first.
 * @example
 * ```ts
 * import { clickablesAt, shapesOf, startPlay } from '@proj/slide-geometry';
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 *
 * const [part] = clickablesAt(shapesOf(startPlay(campaignLevel(4))), [5.5, 8.8]);
 * console.log(part.id); // => d1
 * ```
 */
export function clickablesAt(shapes: Shapes, point: Point, reach: number = RADIUS): Clickable[] {
  return clickablesOf(shapes)
    .filter(({ at }) => distance(at, point) <= reach)
    .sort((a, b) => distance(a.at, point) - distance(b.at, point));
}
