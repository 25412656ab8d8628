import { type ArrayLimit, readSoleValue } from '@proj/input';
import { CommandError } from './exit.js';
import { announceWait, sourcePrefix } from './input.js';
import { readText } from './text.js';

type Parsed<T> = { readonly ok: true; readonly value: T } | {
  readonly ok: false;
  readonly error: { readonly message: string };
};

/** Parses a file that holds one JSON value. `expects` says what it should be. */
export async function readOne<T>(
  file: string | undefined,
  expects: string,
  parse: (value: unknown) => Parsed<T>,
  limit?: ArrayLimit,
): Promise<T> {
  await announceWait(file, expects);
  const source = sourcePrefix(file);
  const parsed = parse(readSoleValue(readText(file), expects, source, limit));
  if (!parsed.ok) throw new CommandError(source + parsed.error.message);
  return parsed.value;
}
