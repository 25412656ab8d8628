// An edit lays anew only those stretches of a wire that it touches, so the wire keeps its switches.
import { cross, distance, minus, moved, samePoint } from '../geometry/vector.js';
import { BULGES, type Level, type Point, RADIUS, type Wire } from '../level/level.js';
import { isOnLeg, legsOf, pathFinder, sideTowards } from '../level/paths.js';
import { routeBetween } from './route-between.js';

/** A stretch of wire between two things that it is tied to. */
export interface Span {
  /** A `loose` one has only its two ends, and waits to be routed. */
  readonly kind: 'laid' | 'jump' | 'loose';
  readonly points: readonly Point[];
}

export interface SpannedWire extends Omit<Wire, 'via'> {
  readonly spans: readonly Span[];
}

export function startOf({ points }: Span): Point {
  return points[0];
}

export function endOf({ points }: Span): Point {
  return points[points.length - 1];
}

export function loose(from: Point, to: Point): Span {
  return { kind: 'loose', points: [from, to] };
}

export function isOnSpan(at: Point, { kind, points }: Span): boolean {
  return kind === 'laid' && legsOf(points).some((leg) => isOnLeg(at, leg));
}

/** The wires that have both ends, cut at each junction, at the rim of each disconnector, and at `extra`. */
export function spannedWires(level: Level, extra: readonly Point[] = []): SpannedWire[] {
  const pathOf = pathFinder(level);
  const tiesOn = (leg: readonly [Point, Point]): Point[] => {
    const step = BULGES[sideTowards(...leg)];
    const rims = level.disconnectors.filter(({ at }) => isOnLeg(at, leg))
      .flatMap(({ at }) => [moved(at, step, -RADIUS), moved(at, step, RADIUS)]);
    return [...rims, ...extra, ...level.junctions.map(({ at }) => at)]
      .filter((at) => isOnLeg(at, leg))
      .sort((a, b) => distance(leg[0], a) - distance(leg[0], b));
  };
  const spansOf = (section: readonly Point[]): Span[] => {
    const stretches = [[section[0]]];
    const add = (point: Point): void => {
      const last = stretches[stretches.length - 1];
      if (!samePoint(last[last.length - 1], point)) last.push(point);
    };
    for (const leg of legsOf(section)) {
      for (const tie of tiesOn(leg)) {
        add(tie);
        stretches.push([tie]);
      }
      add(leg[1]);
    }
    return stretches.filter(({ length }) => length > 1).map((points) => ({ kind: 'laid', points }));
  };

  return level.wires.flatMap((wire) => {
    const sections = pathOf(wire)?.sections ?? [];
    const spans = sections.flatMap((section, index): Span[] => {
      const next = sections.at(index + 1);
      const jump: Span[] = next
        ? [{ kind: 'jump', points: [section[section.length - 1], next[0]] }]
        : [];
      return [...spansOf(section), ...jump];
    });
    return sections.length > 0 ? { button: wire.button, rod: wire.rod, spans } : [];
  });
}

/** The level with these wires. Loose spans with the same ends are routed once, and stay together. */
export function withWires(level: Level, wires: readonly SpannedWire[]): Level {
  const laid = wires.flatMap(({ spans }) => spans).filter(({ kind }) => kind === 'laid').map((
    { points },
  ) => points);
  const routes = new Map<string, readonly Point[]>();
  const route = (span: Span): readonly Point[] => {
    const [from, to] = [startOf(span), endOf(span)];
    const known = routes.get(String([from, to]));
    if (known) return known;
    // A wire that has no clear way is still drawn, and its flaws are then shown as warnings.
    const points = routeBetween(level, laid, from, to) ?? [from, [to[0], from[1]], to];
    routes.set(String([from, to]), points);
    laid.push(points);
    return points;
  };

  return {
    ...level,
    wires: wires.map(({ button, rod, spans }) => {
      const sections: Point[][] = [[]];
      for (const span of spans) {
        const section = sections[sections.length - 1];
        if (span.kind !== 'jump') {
          section.push(...span.kind === 'loose' ? route(span) : span.points);
        } else {
          section.push(startOf(span));
          sections.push([endOf(span)]);
        }
      }
      const junctions = level.junctions.map(({ at }) => at);
      return {
        button,
        rod,
        via: sections.flatMap((section) => tidied(section, junctions)).slice(1, -1),
      };
    }),
  };
}

/** Only the ends and the corners. Where a path doubles back it is cut short, unless at a junction. */
function tidied(points: readonly Point[], junctions: readonly Point[]): Point[] {
  const kept: Point[] = [];
  const isIdle = (before: Point, point: Point, after: Point): boolean =>
    isOnLeg(point, [before, after]) && !samePoint(before, after)
    || (cross(minus(point, before), minus(after, point)) === 0
      && !junctions.some((at) => samePoint(at, point)));
  for (const point of points) {
    while (kept.length > 1 && isIdle(kept[kept.length - 2], kept[kept.length - 1], point)) {
      kept.pop();
    }
    if (kept.length === 0 || !samePoint(kept[kept.length - 1], point)) kept.push(point);
  }
  return kept;
}
