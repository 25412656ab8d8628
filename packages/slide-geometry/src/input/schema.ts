import { quote } from '@proj/common';
import * as v from 'valibot';
import { type Problem, problemAt, SlideError } from './problem.js';

type Message = (issue: v.BaseIssue<unknown>) => string;

/** The value, if it fits the schema. Throws for the first part that does not. */
export function readShape<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  throw new SlideError(problemOf(issues[0]));
}

export function problemOf({ kind, type, message, path }: v.BaseIssue<unknown>): Problem {
  const keys = path?.map(({ key }) => (typeof key === 'number' ? key : String(key)));
  if (type === 'check') return problemAt('past-limit', message, keys);
  return problemAt(kind === 'validation' ? 'out-of-range' : 'wrong-shape', message, keys);
}

export function expected(what: string): Message {
  return ({ input, received, path }) => {
    // Valibot reports a missing key against the object, with the key as its path.
    if (path?.[0].origin === 'key') return 'this key is missing';
    return `expected ${what}, got ${typeof input === 'string' ? quote(input) : received}`;
  };
}

/** An object with these keys. Keys that it does not know are dropped. */
export function object<Entries extends v.ObjectEntries>(
  what: string,
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  // Valibot would take an array for an object.
  const notArray = v.custom<Record<string, unknown>>(
    (input) => !Array.isArray(input),
    expected(what),
  );
  return v.pipe(
    notArray,
    v.object(entries, expected(what)) as v.GenericSchema<
      Record<string, unknown>,
      v.InferOutput<v.ObjectSchema<Entries, undefined>>
    >,
  );
}

/** One of these words, in any case. */
export function word<const T extends string>(words: readonly T[]): v.GenericSchema<unknown, T> {
  const message = expected(words.join(' or '));
  return v.pipe(v.string(message), v.trim(), v.toLowerCase(), v.picklist(words, message));
}
