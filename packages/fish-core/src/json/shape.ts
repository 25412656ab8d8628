import { isRecord, type Path, quote } from '@proj/common';
import { raise } from '@proj/common/fish';
import * as v from 'valibot';

type Message = (issue: { readonly input: unknown }) => string;
type Fields = Partial<Record<string, unknown>>;

/** The value, if it fits the schema. Throws a `FishError` for the first part that does not. */
export function readShape<T>(schema: v.GenericSchema<unknown, T>, value: unknown, path: Path): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keys = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));
  const code = issue.kind === 'validation' ? 'out-of-range' : 'wrong-shape';
  return raise(code, issue.message, [...path, ...keys]);
}

export function expected(what: string): Message {
  return ({ input }) => `expected ${what}, got ${describe(input)}`;
}

export function wholeNumber(what: string, min: number, max: number): v.GenericSchema<number> {
  const message = expected(what);
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

/** An array of exactly two items, which the caller goes on to read. */
export function pair(what: string): v.GenericSchema<unknown, [unknown, unknown]> {
  return v.custom<[unknown, unknown]>(
    (input) => Array.isArray(input) && input.length === 2,
    expected(what),
  );
}

/** An array, whose items the caller goes on to read. */
export function list(what: string): v.GenericSchema<unknown, unknown[]> {
  return v.custom<unknown[]>(Array.isArray, expected(what));
}

/** An object, whose keys the caller goes on to read. Keys that it does not know are ignored. */
export function record(what: string): v.GenericSchema<unknown, Fields> {
  return v.custom<Fields>(isRecord, expected(what));
}

function describe(value: unknown): string {
  switch (typeof value) {
    case 'undefined':
      return 'nothing';
    case 'number':
    case 'boolean':
      return String(value);
    case 'string':
      return `the string ${quote(value)}`;
    case 'object':
      if (value === null) return 'null';
      if (!Array.isArray(value)) return 'an object';
      return `an array of ${value.length} ${value.length === 1 ? 'item' : 'items'}`;
    default:
      return `a ${typeof value}`;
  }
}
