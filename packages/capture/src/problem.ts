import { describeValue, ProblemError, type ProblemOf, quote } from '@proj/common';

/**
 * Why an input was refused. Codes are stable; later releases may add more. `ambiguous` is a time or a
 * JSON object that could mean two things, and `broken-syntax` is broken JSON, a broken quote in CSV, or
 * what is not text. `bad-header` is a header that is missing, lacks or repeats a column, or gives a
 * unit that would change the meaning.
 */
export type ProblemCode =
  | 'wrong-shape'
  | 'missing'
  | 'not-a-whole-number'
  | 'ambiguous'
  | 'out-of-range'
  | 'noticed-too-early'
  | 'unknown-verdict'
  | 'past-limit'
  | 'broken-syntax'
  | 'bad-header'
  | 'newer-format';

/** Why a value was refused, as plain data. */
export type Problem = ProblemOf<ProblemCode>;

/**
 * What a parser returns: the value, or what is wrong with it. `errors` holds every problem, so that
 * all can be mended at once, and `error` is the first.
 */
export type Result<T> = { readonly ok: true; readonly value: T } | {
  readonly ok: false;
  readonly error: Problem;
  readonly errors: readonly Problem[];
};

/** Thrown when a typed function is misused, as with a number that is out of range. */
export class CaptureError extends ProblemError<ProblemCode> {
  /** Marks the instances of every copy of this class. */
  static override readonly brand: symbol = Symbol.for('@proj/capture/CaptureError');
  /** The name of the class. */
  override readonly name = 'CaptureError';
}

/** A value as a message names it, after "got". Text is the usual thing here, and blank text is none. */
export function describe(value: unknown): string {
  if (isBlank(value)) return 'nothing';
  return typeof value === 'string' ? quote(value.trim()) : describeValue(value);
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}
