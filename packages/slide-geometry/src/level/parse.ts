import * as v from 'valibot';
import { attempt, type Result, slideError } from '../input/problem.js';
import { expected, object, readShape, word } from '../input/schema.js';
import { type Level, MAX_COORDINATE, MAX_RODS, type Point } from './level.js';
import { requireValid } from './validate.js';

export const FORMAT = 1;

const notWhole = expected('a whole number');
const coordinate = v.pipe(
  v.number(notWhole),
  v.integer(notWhole),
  v.check(
    (value) => Math.abs(value) <= MAX_COORDINATE,
    ({ input }) => `${input} is past the limit of ±100,000`,
  ),
);
const point: v.GenericSchema<unknown, Point> = v.pipe(
  v.custom<[number, number]>(
    (input) => Array.isArray(input) && input.length === 2,
    'expected a point [x, y]',
  ),
  v.tuple([coordinate, coordinate]),
);
const id = v.string(expected('an id, as text'));

function list<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.array(item, expected('an array'));
}

function optionalList<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.nullish(list(item), () => []);
}

const arc = object('an arc', { at: point, bulge: word(['up', 'down', 'left', 'right']) });
const rod = object('a rod', { id, stop: point, tip: point, arcs: optionalList(arc) });
const isFewEnough = (rods: unknown): boolean => !Array.isArray(rods) || rods.length <= MAX_RODS;

const version = object('a level', { format: v.number(expected(`the number ${FORMAT}`)) });
const parts = object('a level', {
  name: v.nullish(v.string(expected('a name, as text'))),
  rods: v.pipe(
    v.unknown(),
    v.check(isFewEnough, 'the level is past the limit of 2,000 rods'),
    list(rod),
  ),
  buttons: list(object('a button', { id, at: point })),
  disconnectors: optionalList(
    object('a disconnector', { id, at: point, line: word(['horizontal', 'vertical']) }),
  ),
  wires: list(object('a wire', { button: id, rod: id, via: optionalList(point) })),
});

/**
 * Reads a level, and checks its shape and its rules. It never throws.
 *
 * @param value - The parsed JSON of a level file. Unknown keys are ignored: see `findUnknownKeys`.
 * @returns The level, with empty lists for those that were left out, or the first problem with it.
 * @example
 * ```ts
 * import { parseLevel } from '@proj/slide-geometry';
 *
 * const parsed = parseLevel({
 *   format: 1,
 *   rods: [{ id: 'r1', stop: [4, 0], tip: [9, 0] }],
 *   buttons: [{ id: 'A', at: [0, 0] }],
 *   wires: [],
 * });
 * if (!parsed.ok) console.log(parsed.error.message); // => rods[0]: rod "r1" has no wire
 * ```
 */
export function parseLevel(value: unknown): Result<Level> {
  return attempt(() => readLevel(value));
}

export function readLevel(value: unknown): Level {
  // The version comes first, because a newer format may have any shape.
  const { format } = readShape(version, value);
  if (format > FORMAT) {
    const sentence = `format ${format} is newer than this release, which reads format ${FORMAT}`;
    throw slideError('newer-format', sentence, ['format']);
  }
  if (format !== FORMAT) {
    throw slideError('out-of-range', `there is no format ${format}`, ['format']);
  }

  const { name, ...lists } = readShape(parts, value);
  const level: Level = { format, ...(typeof name === 'string' && { name }), ...lists };
  requireValid(level);
  return level;
}
