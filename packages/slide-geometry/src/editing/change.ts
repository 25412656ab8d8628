import { minus, moved, samePoint } from '../geometry/vector.js';
import { type Level, type Point, type Rod, turned, turnedArms } from '../level/level.js';
import { isOnLeg, legsOf, lineOf } from '../level/paths.js';
import { keepingJunctions } from './junctions.js';
import { type PartAt, partAt } from './part-at.js';
import {
  endOf,
  isOnSpan,
  loose,
  type Span,
  type SpannedWire,
  spannedWires,
  startOf,
  withWires,
} from './spans.js';

/**
 * Moves whatever is at a point, and its wires follow. A rod's stop, tip or arc moves only along the rod.
 * A straight stretch of wire moves sideways. A disconnector leaves its wire as it is.
 *
 * @param level - A level, which need not be valid.
 * @param from - A point on the part: see `partAt`.
 * @param to - Where that point is to go.
 * @returns The changed level, or the same one if nothing moves.
 */
export function movePart(level: Level, from: Point, to: Point): Level {
  return keepingJunctions(level, (drawn) => withPartMoved(drawn, from, to));
}

function withPartMoved(level: Level, from: Point, to: Point): Level {
  const part = partAt(level, from);
  if (!part || samePoint(from, to)) return level;
  const offset = minus(to, from);
  const at = moved(part.at, offset);
  const follow = (change: Partial<Level>): Level =>
    retie(level, { ...level, ...change }, part.at, at);
  const put = <T extends { readonly id: string }>(parts: readonly T[] = []): T[] =>
    changed(parts, part, (each) => ({ ...each, at }));

  switch (part.kind) {
    case 'button':
      return follow({ buttons: put(level.buttons) });
    case 'disconnector':
      return { ...level, disconnectors: put(level.disconnectors) };
    case 'junction':
      return follow({ junctions: put(level.junctions) });
    case 'sender':
      return follow({ relays: put(level.relays) });
    case 'receiver':
      return follow({
        relays: changed(level.relays, part, (relay) => ({
          ...relay,
          receivers: relay.receivers.map((each) => samePoint(each, part.at) ? at : each),
        })),
      });
    case 'wire':
      return withWires(level, mapSpans(spannedWires(level), (span) => shifted(span, from, offset)));
    default:
      return changeRod(level, part, (rod) => movedRod(rod, part, offset));
  }
}

/**
 * Turns a disconnector or a junction, flips an arc to the other side, or swaps a rod's stop and tip.
 *
 * @param level - A level, which need not be valid.
 * @param at - A point on the part: see `partAt`.
 * @returns The changed level, or the same one if nothing there turns.
 */
export function turnPart(level: Level, at: Point): Level {
  return keepingJunctions(level, (drawn) => withPartTurned(drawn, at));
}

function withPartTurned(level: Level, at: Point): Level {
  const part = partAt(level, at);
  switch (part?.kind) {
    case 'disconnector':
      return {
        ...level,
        disconnectors: changed(level.disconnectors, part, (each) => ({
          ...each,
          line: turned(each.line),
        })),
      };
    case 'junction':
      return {
        ...level,
        junctions: changed(level.junctions, part, (each) => ({
          ...each,
          arms: turnedArms(each.arms, 1),
        })),
      };
    case 'arc':
      return changeRod(level, part, (rod) => ({
        ...rod,
        arcs: rod.arcs.map((arc) =>
          samePoint(arc.at, part.at) ? { ...arc, bulge: turnedArms([arc.bulge], 2)[0] } : arc
        ),
      }));
    case 'stop':
    case 'tip':
    case 'rod':
      return changeRod(level, part, (rod) => ({ ...rod, stop: rod.tip, tip: rod.stop }));
    default:
      return level;
  }
}

/**
 * Removes whatever is at a point. A button or a rod takes its wires with it, and a wire that jumped by a
 * relay is routed all the way. Wires that a junction joined are apart again without it.
 *
 * @param level - A level, which need not be valid.
 * @param at - A point on the part: see `partAt`.
 * @returns The changed level, or the same one if the point is empty.
 */
export function removePart(level: Level, at: Point): Level {
  return keepingJunctions(level, (drawn) => withoutPart(drawn, at));
}

function withoutPart(level: Level, at: Point): Level {
  const part = partAt(level, at);
  if (!part) return level;
  const others = <T extends { readonly id: string }>(parts: readonly T[] = []): T[] =>
    parts.filter(({ id }) => id !== part.id);
  switch (part.kind) {
    case 'button':
      return {
        ...level,
        buttons: others(level.buttons),
        wires: level.wires.filter(({ button }) => button !== part.id),
      };
    case 'disconnector':
      return { ...level, disconnectors: others(level.disconnectors) };
    case 'junction':
      return { ...level, junctions: others(level.junctions) };
    case 'sender':
    case 'receiver':
      return withoutRelayEnd(level, part);
    case 'arc':
      return changeRod(level, part, (rod) => ({
        ...rod,
        arcs: rod.arcs.filter((arc) => !samePoint(arc.at, part.at)),
      }));
    case 'wire': {
      const wires = spannedWires(level);
      const index = wires.findLastIndex(({ spans }) => spans.some((span) => isOnSpan(at, span)));
      return withWires(level, wires.toSpliced(index, 1));
    }
    default:
      return {
        ...level,
        rods: others(level.rods),
        wires: level.wires.filter(({ rod }) => rod !== part.id),
      };
  }
}

function changed<T extends { readonly id: string }>(
  parts: readonly T[],
  { id }: PartAt,
  change: (part: T) => T,
): T[] {
  return parts.map((each) => each.id === id ? change(each) : each);
}

function mapSpans(wires: readonly SpannedWire[], change: (span: Span) => Span): SpannedWire[] {
  return wires.map((wire) => ({ ...wire, spans: wire.spans.map(change) }));
}

/** Gives `after` the wires of `before`, with each span that was tied to one point tied to another. */
function retie(before: Level, after: Level, from: Point, to: Point): Level {
  const place = (point: Point): Point => samePoint(point, from) ? to : point;
  const wires = mapSpans(spannedWires(before), (span) => {
    if (span.kind === 'jump') return { ...span, points: span.points.map(place) };
    const ends = [startOf(span), endOf(span)];
    return ends.some((end) => samePoint(end, from)) ? loose(place(ends[0]), place(ends[1])) : span;
  });
  return withWires(after, wires);
}

function changeRod(level: Level, { id }: PartAt, change: (rod: Rod) => Rod): Level {
  const index = level.rods.findIndex((rod) => rod.id === id);
  const [before, after] = [level.rods[index], change(level.rods[index])];
  if (samePoint(after.stop, after.tip)) return level;
  const next = { ...level, rods: level.rods.with(index, after) };
  return samePoint(before.stop, after.stop) ? next : retie(level, next, before.stop, after.stop);
}

function movedRod(rod: Rod, { kind, at }: PartAt, offset: Point): Rod {
  const along: Point = lineOf(rod.stop, rod.tip) === 'horizontal' ? [offset[0], 0] : [0, offset[1]];
  if (kind === 'stop' || kind === 'tip') return { ...rod, [kind]: moved(at, along) };
  if (kind === 'arc') {
    return {
      ...rod,
      arcs: rod.arcs.map((arc) => samePoint(arc.at, at) ? { ...arc, at: moved(at, along) } : arc),
    };
  }
  const arcs = rod.arcs.map((arc) => ({ ...arc, at: moved(arc.at, offset) }));
  return { ...rod, stop: moved(rod.stop, offset), tip: moved(rod.tip, offset), arcs };
}

/** Moves sideways the leg that runs through a point, and joins it up again. */
function shifted(span: Span, at: Point, offset: Point): Span {
  const legs = legsOf(span.points);
  const index = span.kind === 'laid' ? legs.findIndex((leg) => isOnLeg(at, leg)) : -1;
  if (index < 0) return span;
  const across: Point = lineOf(...legs[index]) === 'horizontal' ? [0, offset[1]] : [offset[0], 0];
  return {
    ...span,
    points: span.points.toSpliced(index + 1, 0, ...legs[index].map((end) => moved(end, across))),
  };
}

function withoutRelayEnd(level: Level, part: PartAt): Level {
  const isGone = (point: Point): boolean => samePoint(point, part.at);
  const relays = changed(level.relays, part, (relay) => ({
    ...relay,
    receivers: isGone(relay.at) ? [] : relay.receivers.filter((each) => !isGone(each)),
  })).filter(({ id, receivers }) => id !== part.id || receivers.length > 0);

  const wires = spannedWires(level).map((wire) => {
    const { spans } = wire;
    const index = spans.findIndex(({ kind, points }) => kind === 'jump' && points.some(isGone));
    if (index < 0) return wire;
    const first = index > 0 && spans[index - 1].kind === 'laid' ? index - 1 : index;
    const last = spans.at(index + 1)?.kind === 'laid' ? index + 1 : index;
    return {
      ...wire,
      spans: spans.toSpliced(
        first,
        last - first + 1,
        loose(startOf(spans[first]), endOf(spans[last])),
      ),
    };
  });
  return withWires({ ...level, relays }, wires);
}
