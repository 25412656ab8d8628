import { quote } from '@proj/common';
import { slideError } from '../input/problem.js';
import type { Button, Point, Rod } from '../level/level.js';
import { pathFinder } from '../level/paths.js';
import { type LevelDraft, routeBetween } from './route-between.js';

/**
 * Finds a way for a wire, with few corners. It keeps off every rod and round part, and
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
  const pathOf = pathFinder(draft);
  const others = (draft.wires ?? [])
    .filter((wire) => wire.button !== button && wire.rod !== rod)
    .flatMap((wire) => pathOf(wire)?.sections ?? [wire.via]);
  return routeBetween(draft, others, source.at, target.stop)?.slice(1, -1);
}

function partWithId<T extends Button | Rod>(parts: readonly T[], id: string, kind: string): T {
  const part = parts.find((candidate) => candidate.id === id);
  if (!part) throw slideError('unknown-id', `there is no ${kind} ${quote(id)}`);
  return part;
}
