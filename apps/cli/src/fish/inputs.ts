import type { Result } from '@proj/fish-core';
import { type ArrayLimit, readJsonValues } from '@proj/input';
import { CommandError } from '../io/exit.js';
import { announceWait, sourcePrefix } from '../io/input.js';
import { readText } from '../io/text.js';

/** Stops a board that would fill the memory. One nearer the limit is refused by its parser. */
export const BOARD_LIMIT: ArrayLimit = {
  key: 'board',
  maxItems: 250_000,
  cause: 'the board is past the limit of 10,000 tiles',
};

export interface InputKind<T> {
  /** What a value looks like, for help and messages. */
  readonly expects: string;
  readonly parse: (value: unknown) => Result<T>;
  /** Whether a value may hold any number of boards, so that their tiles together have no limit. */
  readonly hasManyBoards?: boolean;
}

/** Parses each JSON value of a file in turn and hands it on, before reading the next. */
export async function forEachInput<T>(
  file: string | undefined,
  kind: InputKind<T>,
  use: (input: T) => void | Promise<void>,
): Promise<void> {
  await announceWait(file, `JSON: ${kind.expects}`);
  for (const { input, place } of readInputs(file, kind)) {
    try {
      await use(input);
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      throw new CommandError(place + error.message, error.exitCode);
    }
  }
}

/** Each JSON value of a file, parsed, with the words that head a message about it. */
export function* readInputs<T>(
  file: string | undefined,
  { expects, parse, hasManyBoards }: InputKind<T>,
): Generator<{ readonly input: T; readonly place: string }> {
  const source = sourcePrefix(file);
  const limit = hasManyBoards ? undefined : BOARD_LIMIT;
  let count = 0;
  for (const { value, place: { line } } of readJsonValues(readText(file), source, limit)) {
    const place = ++count === 1 ? source : `${source}value ${count}, line ${line}: `;
    const parsed = parse(value);
    if (!parsed.ok) throw new CommandError(place + parsed.error.message);
    yield { input: parsed.value, place };
  }
  if (count === 0) throw new CommandError(`${source}the input is empty; expected ${expects}`);
}
