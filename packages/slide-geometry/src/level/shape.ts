// The shape of a level file. The rules that a well-formed level must keep are in validate.ts.
import * as v from 'valibot';
import { slideError } from '../input/problem.js';
import { expected, object, readShape, word } from '../input/schema.js';
import {
  FORMAT,
  type Level,
  MAX_COORDINATE,
  MAX_RODS,
  type Point,
  type Side,
  SIDES,
} from './level.js';

export type Format = 1 | typeof FORMAT;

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

const arms = v.pipe(
  list(word(SIDES)),
  v.custom<Side[]>(
    (input) =>
      Array.isArray(input) && [2, 3].includes(input.length) && new Set(input).size === input.length,
    'expected two or three different arms',
  ),
);
const arc = object('an arc', { at: point, bulge: word(['up', 'down', 'left', 'right']) });

/** The shape of one item of each list. */
export const ITEMS = {
  rods: object('a rod', { id, stop: point, tip: point, arcs: optionalList(arc) }),
  buttons: object('a button', { id, at: point }),
  disconnectors: object('a disconnector', {
    id,
    at: point,
    line: word(['horizontal', 'vertical']),
  }),
  junctions: object('a junction', { id, at: point, arms }),
  relays: object('a relay', { id, at: point, receivers: list(point) }),
  wires: object('a wire', { button: id, rod: id, via: optionalList(point) }),
};

const isFewEnough = (rods: unknown): boolean => !Array.isArray(rods) || rods.length <= MAX_RODS;

const FORMAT_1 = {
  name: v.nullish(v.string(expected('a name, as text'))),
  rods: v.pipe(
    v.unknown(),
    v.check(isFewEnough, 'the level is past the limit of 2,000 rods'),
    list(ITEMS.rods),
  ),
  buttons: list(ITEMS.buttons),
  disconnectors: optionalList(ITEMS.disconnectors),
  wires: list(ITEMS.wires),
};

type Parts = Omit<Level, 'format' | 'name'> & { readonly name?: string | null };

/** The shape of all but the version. Each gives the lists of the newest format. */
export const SHAPES: Readonly<Record<Format, v.GenericSchema<unknown, Parts>>> = {
  1: v.pipe(
    object('a level', FORMAT_1),
    v.transform((parts) => ({ ...parts, junctions: [], relays: [] })),
  ),
  2: object('a level', {
    ...FORMAT_1,
    junctions: optionalList(ITEMS.junctions),
    relays: optionalList(ITEMS.relays),
  }),
};

const version = object('a level', { format: v.number(expected('the number 1 or 2')) });

/** The version is read first, because a newer format may have any shape. */
export function readFormat(value: unknown): Format {
  const { format } = readShape(version, value);
  if (format === 1 || format === 2) return format;
  if (format <= FORMAT) {
    throw slideError('out-of-range', `there is no format ${format}`, ['format']);
  }
  const sentence =
    `format ${format} is newer than this release, which reads formats 1 and ${FORMAT}`;
  throw slideError('newer-format', sentence, ['format']);
}
