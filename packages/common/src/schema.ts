// The shapes of outside data, in valibot, with messages that read alike in every product.
import * as v from 'valibot';
import { problem, type ProblemOf, type ResultOf } from './problem.js';
import { describeValue, isRecord } from './values.js';

export type Schema<T> = v.GenericSchema<unknown, T>;
type ShapeCode = 'wrong-shape' | 'out-of-range' | 'past-limit' | 'newer-format';

/** The value if it fits the schema, or else the first part that does not. */
export function parseShape<T>(schema: Schema<T>, value: unknown): ResultOf<T, ShapeCode> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  return success ? { ok: true, value: output } : { ok: false, error: problemOf(issues[0]) };
}

/** A failed `v.check` stands for a limit of ours, and any other validation for a range. */
export function problemOf(issue: v.BaseIssue<unknown>): ProblemOf<ShapeCode> {
  const { kind, type, message } = issue;
  const path = issue.path?.map(({ key }) => (typeof key === 'number' ? key : String(key)));
  if (type === 'check') return problem('past-limit', message, path);
  return problem(kind === 'validation' ? 'out-of-range' : 'wrong-shape', message, path);
}

/** The `format` of a stored value. Read it first, because a newer format may have any shape. */
export function parseFormat(
  value: unknown,
  what: string,
  newest: number,
): ResultOf<number, ShapeCode> {
  const parsed = parseShape(object(what, { format: v.number(expected('a number')) }), value);
  if (!parsed.ok) return parsed;
  const { format } = parsed.value;
  if (format > newest) {
    const reason =
      `format ${format} is newer than this release, which reads up to format ${newest}`;
    return { ok: false, error: problem('newer-format', reason, ['format']) };
  }
  return Number.isInteger(format) && format >= 1
    ? { ok: true, value: format }
    : { ok: false, error: problem('out-of-range', `there is no format ${format}`, ['format']) };
}

export function expected(what: string): (issue: { readonly input: unknown }) => string {
  return ({ input }) => `expected ${what}, got ${describeValue(input)}`;
}

export function wholeNumber(what: string, min: number, max = Infinity): Schema<number> {
  const message = expected(what);
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

/** One of these words, in any case. */
export function word<const T extends string>(words: readonly T[]): Schema<T> {
  const message = expected(`one of ${words.join(', ')}`);
  return v.pipe(v.string(message), v.trim(), v.toLowerCase(), v.picklist(words, message));
}

/** An array of exactly two items. */
export function pair<A, B>(what: string, first: Schema<A>, second: Schema<B>): Schema<[A, B]> {
  return v.pipe(
    v.custom<[unknown, unknown]>(
      (input) => Array.isArray(input) && input.length === 2,
      expected(what),
    ),
    v.tuple([first, second]),
  );
}

/** An array, whose items the caller goes on to read. */
export function anyArray(what: string): Schema<unknown[]> {
  return v.custom<unknown[]>(Array.isArray, expected(what));
}

/** An object, whose keys the caller goes on to read. `v.object` would take an array for one. */
export function anyObject(what: string): Schema<Partial<Record<string, unknown>>> {
  return v.custom<Partial<Record<string, unknown>>>(isRecord, expected(what));
}

/** An object with these keys. Keys that it does not know are dropped. */
export function object<Entries extends v.ObjectEntries>(
  what: string,
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.pipe(
    v.custom<unknown>(isRecord, expected(what)),
    v.object(entries, 'this key is missing'),
  );
}
