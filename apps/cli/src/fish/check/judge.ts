import { InputError, isContainer, MarkFilter, readJsonValues } from '@proj/input';
import { decodeChunks, readText } from '../../io/text.js';
import type { Finished } from '../../io/subprocess.js';
import type { Pair } from './pairs.js';

export interface Mismatch {
  readonly kind: 'wrong-answer' | 'bad-output' | 'crashed' | 'timed-out' | 'bad-pair';
  readonly message: string;
  /** The JSON values of the output file, and those that the command printed. */
  readonly expected?: readonly unknown[];
  readonly actual?: readonly unknown[];
  readonly stdout?: string;
  readonly stderr?: string;
}

export interface Failure extends Mismatch {
  /** The path of the input file. */
  readonly file: string;
}

const KEPT_STDOUT_BYTES = 4096;

/** Runs the command on one pair. */
export async function judge(
  pair: Pair,
  runCommand: (input: Buffer) => Promise<Finished>,
): Promise<Failure | undefined> {
  const file = pair.input;
  const files = orError(() => ({
    text: new MarkFilter().filter([...readText(file)].join('')),
    expected: jsonValuesIn(readText(pair.output), `${pair.output}: `),
  }));
  if (files instanceof InputError) return { file, kind: 'bad-pair', message: files.message };
  const { text, expected } = files;
  if (expected.length === 0) return { file, kind: 'bad-pair', message: `${pair.output} is empty` };

  // Whatever the file's encoding, the command gets plain UTF-8.
  const mismatch = compare(await runCommand(Buffer.from(text)), expected);
  return mismatch && { file, ...mismatch };
}

/** What is wrong with a run, if anything. Answers are compared as JSON values, not as text. */
export function compare(
  { stdout, stderr, failure }: Finished,
  expected: readonly unknown[],
): Mismatch | undefined {
  const seen = { expected, stdout: stdout.toString('utf8', 0, KEPT_STDOUT_BYTES), stderr };
  if (failure) return { ...failure, ...seen };

  const actual = orError(() =>
    jsonValuesIn(decodeChunks([stdout], 'the output'), 'the output is not JSON: ')
  );
  if (actual instanceof InputError) {
    return { kind: 'bad-output', message: actual.message, ...seen };
  }
  if (actual.length === 0) {
    return { kind: 'bad-output', message: 'the command printed nothing', ...seen };
  }
  if (canonical(actual) === canonical(expected)) return undefined;
  return { kind: 'wrong-answer', message: 'the answer is wrong', ...seen, actual };
}

export function jsonValuesIn(texts: Iterable<string>, source: string): unknown[] {
  return Array.from(readJsonValues(texts, source), ({ value }) => value);
}

export function orError<T>(attempt: () => T): T | InputError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The same text for equal JSON values, whatever the order of their keys. */
export function canonical(json: unknown): string {
  return JSON.stringify(
    json,
    (_, value: unknown) =>
      isContainer(value) && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value,
  );
}
