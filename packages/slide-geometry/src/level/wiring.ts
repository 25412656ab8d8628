import { BoxIndex, boxOf } from '../geometry/box.js';
import { distance, dot, minus, samePoint } from '../geometry/vector.js';
import { SlideError, slideError } from '../input/problem.js';
import { quote } from '../input/text.js';
import { type Level, type Line, MAX_DISCONNECTORS_FOR_A_BUTTON, type Point } from './level.js';

/** A disconnector on a wire, and the way that its line must run for the wire to conduct. */
export interface Gate {
  readonly disconnector: number;
  readonly line: Line;
}

/** A wire, with the parts that it joins as indices into the level's lists. */
export interface ResolvedWire {
  readonly button: number;
  readonly rod: number;
  readonly points: readonly Point[];
  /** In order from the button. */
  readonly gates: readonly Gate[];
}

export function indicesById(parts: readonly { readonly id: string }[]): Map<string, number> {
  return new Map(parts.map(({ id }, index) => [id, index]));
}

export function legsOf(points: readonly Point[]): [from: Point, to: Point][] {
  return points.slice(1).map((to, index) => [points[index], to]);
}

export function lineOf(from: Point, to: Point): Line {
  return from[1] === to[1] ? 'horizontal' : 'vertical';
}

/** The first gate that cuts a wire, if any does. */
export function cutOf({ gates }: ResolvedWire, lines: readonly Line[]): Gate | undefined {
  return gates.find(({ disconnector, line }) => lines[disconnector] !== line);
}

/** The points of each wire, from its button to its rod's stop. */
export function wirePaths(level: Level): Point[][] {
  return endsOf(level).map(({ points }) => points);
}

/** Throws if a disconnector is on a corner or an end, or if a button has too many. */
export function resolveWires(level: Level): ResolvedWire[] {
  const centres = new BoxIndex(level.disconnectors.map(({ at }) => boxOf([at])));
  const onButton = level.buttons.map(() => new Set<number>());

  return endsOf(level).map(({ button, rod, points }, wire) => {
    const gates = legsOf(withoutStraightPoints(points)).flatMap(([from, to]) =>
      centres.near(boxOf([from, to]))
        .map((disconnector) => ({ disconnector, at: level.disconnectors[disconnector].at }))
        .sort((a, b) => distance(from, a.at) - distance(from, b.at))
        .map(({ disconnector, at }) => {
          if (samePoint(at, from) || samePoint(at, to)) throw onCorner(level, disconnector, wire);
          const count = onButton[button].add(disconnector).size;
          if (count > MAX_DISCONNECTORS_FOR_A_BUTTON) throw tooManyDisconnectors(level, button);
          return { disconnector, line: lineOf(from, to) };
        })
    );
    return { button, rod, points, gates };
  });
}

/** The ends and the corners of a path: a point that it runs straight through is neither. */
export function withoutStraightPoints(points: readonly Point[]): Point[] {
  return points.filter((point, index) =>
    index === 0 || index === points.length - 1
    || dot(minus(point, points[index - 1]), minus(points[index + 1], point)) <= 0
  );
}

function endsOf(
  { buttons, rods, wires }: Level,
): { button: number; rod: number; points: Point[] }[] {
  const [buttonIndex, rodIndex] = [indicesById(buttons), indicesById(rods)];
  return wires.map((wire, index) => {
    const [button, rod] = [buttonIndex.get(wire.button), rodIndex.get(wire.rod)];
    if (button === undefined || rod === undefined) {
      throw slideError('unknown-id', 'the wire has an unknown end', ['wires', index]);
    }
    return { button, rod, points: [buttons[button].at, ...wire.via, rods[rod].stop] };
  });
}

function onCorner({ disconnectors, wires }: Level, disconnector: number, wire: number): SlideError {
  const { button, rod } = wires[wire];
  const what = `the wire from ${quote(button)} to ${quote(rod)}`;
  const sentence = `${quote(disconnectors[disconnector].id)} sits on a corner or an end of ${what}`;
  return slideError('disconnector-on-corner', sentence, ['disconnectors', disconnector]);
}

function tooManyDisconnectors({ buttons }: Level, button: number): SlideError {
  const limit = `${MAX_DISCONNECTORS_FOR_A_BUTTON} disconnectors`;
  const sentence = `the wires of ${quote(buttons[button].id)} are past the limit of ${limit}`;
  return slideError('past-limit', sentence, ['buttons', button]);
}
