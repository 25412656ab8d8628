// The shape of a level file. The rules that a well-formed level must keep are in validate.ts.
import { expected, object, pair, parseFormat, type Schema, word } from '@proj/common/schema';
import * as v from 'valibot';
import { unwrapShape } from '../input/problem.js';
import { FORMAT, type Level, MAX_COORDINATE, MAX_RODS, type Side, SIDES } from './level.js';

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
const point = pair('a point [x, y]', coordinate, coordinate);
const id = v.string(expected('an id, as text'));

function list<T>(item: Schema<T>): Schema<T[]> {
  return v.array(item, expected('an array'));
}

function optionalList<T>(item: Schema<T>): Schema<T[]> {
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
export const SHAPES: Readonly<Record<Format, Schema<Parts>>> = {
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

export function readFormat(value: unknown): Format {
  return unwrapShape(parseFormat(value, 'a level', FORMAT)) === 1 ? 1 : FORMAT;
}
