import { distance, samePoint } from '../geometry/vector.js';
import { freshId } from '../level/ids.js';
import {
  type Bulge,
  FORMAT,
  type Level,
  type Point,
  RADIUS,
  type Side,
  SIDES,
} from '../level/level.js';
import { isOnLeg, lineOf, sideTowards } from '../level/paths.js';
import { keepingJunctions, wiredSides } from './junctions.js';
import { partAt } from './part-at.js';
import {
  endOf,
  loose,
  type Span,
  type SpannedWire,
  spannedWires,
  startOf,
  withWires,
} from './spans.js';

/** A level with no parts, to start from. */
export const EMPTY_LEVEL: Level = Object.freeze({
  format: FORMAT,
  rods: [],
  buttons: [],
  disconnectors: [],
  junctions: [],
  relays: [],
  wires: [],
});

/**
 * Adds a rod, made horizontal or vertical, whichever is nearer.
 *
 * @param level - A level, which need not be valid.
 * @param stop - The end that it will slide towards.
 * @param tip - The other end.
 * @returns The changed level, or the same one if the two points are the same.
 */
export function addRod(level: Level, stop: Point, tip: Point): Level {
  if (samePoint(stop, tip)) return level;
  const isHorizontal = Math.abs(tip[0] - stop[0]) >= Math.abs(tip[1] - stop[1]);
  const end: Point = isHorizontal ? [tip[0], stop[1]] : [stop[0], tip[1]];
  return { ...level, rods: [...level.rods, { id: freshId(level, 'r'), stop, tip: end, arcs: [] }] };
}

/**
 * Adds an arc to a rod. If another rod ends there, the arc curves around that end.
 *
 * @param level - A level, which need not be valid.
 * @param at - The arc's centre.
 * @returns The changed level, or the same one if no rod has room for an arc there.
 */
export function addArc(level: Level, at: Point): Level {
  const index = level.rods.findIndex(({ stop, tip, arcs }) =>
    isOnLeg(at, [stop, tip]) && !samePoint(at, stop) && !samePoint(at, tip)
    && arcs.every((arc) => distance(arc.at, at) >= 2 * RADIUS)
  );
  if (index < 0) return level;
  const rod = level.rods[index];
  const line = lineOf(rod.stop, rod.tip);
  const resting = level.rods.find(({ stop, tip }) =>
    samePoint(tip, at) && lineOf(stop, tip) !== line
  );
  const usual: Bulge = line === 'horizontal' ? 'up' : 'right';
  const arc = { at, bulge: resting ? sideTowards(resting.stop, at) : usual };
  return { ...level, rods: level.rods.with(index, { ...rod, arcs: [...rod.arcs, arc] }) };
}

/**
 * Adds a button.
 *
 * @param level - A level, which need not be valid.
 * @param at - Its centre.
 * @returns The changed level, or the same one if a round part is there.
 */
export function addButton(level: Level, at: Point): Level {
  if (isTaken(level, at)) return level;
  return { ...level, buttons: [...level.buttons, { id: freshId(level), at }] };
}

/**
 * Adds a disconnector, turned so that a wire under it conducts.
 *
 * @param level - A level, which need not be valid.
 * @param at - Its centre.
 * @returns The changed level, or the same one if a round part is there.
 */
export function addDisconnector(level: Level, at: Point): Level {
  if (isTaken(level, at)) return level;
  const side = wiredSides(level, at).at(0);
  const line = side === 'up' || side === 'down' ? 'vertical' : 'horizontal';
  return {
    ...level,
    disconnectors: [...level.disconnectors, { id: freshId(level, 'd'), at, line }],
  };
}

/** An elbow, a T and a straight line. */
const JUNCTION_SHAPES: readonly (readonly Side[])[] = [
  ['up', 'right'],
  ['up', 'right', 'down'],
  ['up', 'down'],
];

/**
 * Adds a junction, with arms that fit the wires under it. It joins those wires, so the level gains a
 * wire for each new way from a button to a rod. A junction that is already there takes its next shape
 * instead: an elbow, a T or a straight line.
 *
 * @param level - A level, which need not be valid.
 * @param at - Its centre.
 * @returns The changed level, or the same one if another round part is there.
 */
export function addJunction(level: Level, at: Point): Level {
  return keepingJunctions(level, (drawn) => withJunction(drawn, at));
}

function withJunction(level: Level, at: Point): Level {
  const { junctions } = level;
  const part = partAt(level, at);
  if (part?.kind === 'junction') {
    const reshaped = junctions.map((each) =>
      each.id === part.id ? { ...each, arms: nextShape(each.arms) } : each
    );
    return { ...level, junctions: reshaped };
  }
  if (isTaken(level, at)) return level;
  const sides = wiredSides(level, at).slice(0, 2);
  const arms = sides.length === 2 ? sides : JUNCTION_SHAPES[0];
  return { ...level, junctions: [...junctions, { id: freshId(level, 'j'), at, arms }] };
}

/**
 * Adds a relay. The wires under its sender then jump to the receiver, and go on from there. If a sender
 * is there already, that gets one more receiver, which `addWire` can start from.
 *
 * @param level - A level, which need not be valid.
 * @param at - The sender's centre.
 * @param receiver - The receiver's centre.
 * @returns The changed level, or the same one if a round part is in the way.
 */
export function addRelay(level: Level, at: Point, receiver: Point): Level {
  return keepingJunctions(level, (drawn) => withRelay(drawn, at, receiver));
}

function withRelay(level: Level, at: Point, receiver: Point): Level {
  const { relays } = level;
  if (isTaken(level, receiver) || samePoint(at, receiver)) return level;
  const part = partAt(level, at);
  if (part?.kind === 'sender') {
    const grown = relays.map((each) =>
      each.id === part.id ? { ...each, receivers: [...each.receivers, receiver] } : each
    );
    return { ...level, relays: grown };
  }
  if (isTaken(level, at)) return level;
  const wires = spannedWires(level, [at]).map((wire) => {
    const index = wire.spans.findIndex((span) =>
      span.kind === 'laid' && samePoint(startOf(span), at)
    );
    if (index < 0) return wire;
    const jump: Span = { kind: 'jump', points: [at, receiver] };
    return {
      ...wire,
      spans: wire.spans.toSpliced(index, 1, jump, loose(receiver, endOf(wire.spans[index]))),
    };
  });
  const relay = { id: freshId(level, 'w'), at, receivers: [receiver] };
  return withWires({ ...level, relays: [...relays, relay] }, wires);
}

/**
 * Adds a wire, and finds its way. It starts at a button, or branches off a wire at any point of it, such
 * as a junction or a receiver. A junction that could never pass the branch gains an arm for it. The two
 * points may come in either order.
 *
 * @param level - A level, which need not be valid.
 * @param from - A point on a button or a wire.
 * @param to - A point on a rod. The wire leads to that rod's stop.
 * @returns The changed level, or the same one if either point is on no such thing.
 * @throws `SlideError` with `past-limit` where `routeWire` would.
 * @example
 * ```ts
 * import { solve, startPlay } from '@proj/slide-geometry';
 * import { addButton, addRod, addWire, EMPTY_LEVEL } from '@proj/slide-geometry/editing';
 *
 * const parts = addButton(addRod(EMPTY_LEVEL, [4, 0], [10, 0]), [0, 6]);
 * const level = addWire(parts, [0, 6], [8, 0]);
 * console.log(level.wires[0].via, solve(startPlay(level)).kind); // => [ [ 0, 0 ] ] solved
 * ```
 */
export function addWire(level: Level, from: Point, to: Point): Level {
  return keepingJunctions(level, (drawn) => withWire(drawn, from, to));
}

function withWire(level: Level, from: Point, to: Point): Level {
  const ends = [partAt(level, from), partAt(level, to)];
  const isOnRod = ends.map((part) => ['stop', 'tip', 'arc', 'rod'].includes(part?.kind ?? ''));
  const [start, end] = isOnRod[1] ? ends : ends.toReversed();
  const rod = isOnRod.includes(true) ? level.rods.find(({ id }) => id === end?.id) : undefined;
  if (!start || !rod) return level;
  const wires = spannedWires(level, [start.at]);
  const trunk = start.kind === 'button'
    ? { button: start.id, spans: [] }
    : trunkTo(level, wires, start.at);
  if (!trunk) return level;
  const wire = {
    button: trunk.button,
    rod: rod.id,
    spans: [...trunk.spans, loose(start.at, rod.stop)],
  };
  return withWires(level, [...wires, wire]);
}

/** The way from a button to a point on a wire, or to a receiver that no wire uses yet. */
function trunkTo(
  level: Level,
  wires: readonly SpannedWire[],
  at: Point,
): Omit<SpannedWire, 'rod'> | undefined {
  for (const { button, spans } of wires) {
    const index = spans.findIndex((span) => samePoint(endOf(span), at));
    if (index >= 0) return { button, spans: spans.slice(0, index + 1) };
  }
  const sender = level.relays.find(({ receivers }) => receivers.some((each) => samePoint(each, at)))
    ?.at;
  const trunk = sender && trunkTo({ ...level, relays: [] }, wires, sender);
  return trunk && { ...trunk, spans: [...trunk.spans, { kind: 'jump', points: [sender, at] }] };
}

function isTaken(level: Level, at: Point): boolean {
  return ['button', 'disconnector', 'junction', 'sender', 'receiver'].includes(
    partAt(level, at)?.kind ?? '',
  );
}

function nextShape(arms: readonly Side[]): readonly Side[] {
  if (arms.length === 3) return JUNCTION_SHAPES[2];
  const isLine = (SIDES.indexOf(arms[0]) + SIDES.indexOf(arms[1])) % 2 === 0;
  return JUNCTION_SHAPES[isLine ? 0 : 1];
}
