import { distance, moved, samePoint } from '../geometry/vector.js';
import { BULGES, type Level, type Point, RADIUS } from '../level/level.js';
import { isOnLeg, legsOf, pathFinder } from '../level/paths.js';

/** What lies at a point of the grid. */
export interface PartAt {
  /** A rod is taken by its `stop`, its `tip`, one of its arcs, or anywhere else along it. */
  readonly kind:
    | 'button'
    | 'disconnector'
    | 'junction'
    | 'sender'
    | 'receiver'
    | 'stop'
    | 'tip'
    | 'arc'
    | 'rod'
    | 'wire';
  /** Its id, or that of the relay or the rod that it belongs to. A wire has that of its rod. */
  readonly id: string;
  /** The centre of a round part or an arc, and otherwise the point itself. */
  readonly at: Point;
}

/**
 * Finds what an edit at a point would act on. Round parts come first, then rods, and then wires.
 *
 * @param level - A level, which need not be valid.
 * @param at - A point of the grid.
 * @returns The part, or `undefined` if the point is empty.
 */
export function partAt(level: Level, at: Point): PartAt | undefined {
  const { rods, buttons, disconnectors, junctions, relays, wires } = level;
  const all = (kind: PartAt['kind'], parts: readonly { id: string; at: Point }[]): PartAt[] =>
    parts.map((part) => ({ kind, id: part.id, at: part.at }));
  const round = [
    ...all('button', buttons),
    ...all('disconnector', disconnectors),
    ...all('junction', junctions),
    ...all('sender', relays),
    ...all(
      'receiver',
      relays.flatMap(({ id, receivers }) => receivers.map((each) => ({ id, at: each }))),
    ),
  ].filter((part) => distance(part.at, at) <= RADIUS).sort((a, b) =>
    distance(a.at, at) - distance(b.at, at)
  );

  const ends = (['stop', 'tip'] as const).flatMap((end) =>
    all(end, rods.filter((rod) => samePoint(rod[end], at)).map(({ id }) => ({ id, at })))
  );
  // A tip often rests at an arc's centre, so the arc can be taken by its crest too.
  const arcs = rods.flatMap(({ id, arcs }) =>
    arcs.filter((arc) => samePoint(arc.at, at) || samePoint(moved(arc.at, BULGES[arc.bulge]), at))
      .map((arc) => ({ id, at: arc.at }))
  );
  const bodies = rods.filter(({ stop, tip }) => isOnLeg(at, [stop, tip])).map(({ id }) => ({
    id,
    at,
  }));
  const pathOf = pathFinder(level);
  const wire = wires.findLast((each) =>
    pathOf(each)?.sections.flatMap(legsOf).some((leg) => isOnLeg(at, leg))
  );
  return [
    ...round,
    ...ends,
    ...all('arc', arcs),
    ...all('rod', bodies),
    ...all('wire', wire ? [{ id: wire.rod, at }] : []),
  ].at(0);
}
