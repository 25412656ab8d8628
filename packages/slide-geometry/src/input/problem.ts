import {
  type Path,
  problem,
  ProblemError,
  type ProblemOf,
  type ResultOf,
  resultOf,
  whyNotWhole,
} from '@proj/common';
import { parseShape, type Schema } from '@proj/common/schema';
import { reasonAt } from './path.js';

/** Why an input was refused. Codes are stable; later releases may add more. */
export type ProblemCode =
  | 'wrong-shape'
  | 'out-of-range'
  | 'past-limit'
  | 'newer-format'
  | 'no-rod'
  | 'repeated-id'
  | 'unknown-id'
  | 'diagonal'
  | 'no-length'
  | 'arc-off-rod'
  | 'arcs-overlap'
  | 'arc-along-rod'
  | 'rods-touch'
  | 'parts-overlap'
  | 'disconnector-on-corner'
  | 'no-wire'
  | 'not-at-rest';

/** What is wrong with an input, and where. Its `reason` says where in words, or names the part. */
export type Problem = ProblemOf<ProblemCode>;

/** What a parser returns: a value, or the first problem that it found. */
export type Result<T> = ResultOf<T, ProblemCode>;

/** Thrown when a typed function is misused, as by clicking an id that the level does not have. */
export class SlideError extends ProblemError<ProblemCode> {
  /** Marks the instances of every copy of this class. */
  static override readonly brand: symbol = Symbol.for('@proj/slide-geometry/SlideError');
  /** The name of the class. */
  override readonly name = 'SlideError';
}

/** The problem with its path in the words of its reason, for a sentence that names no part. */
export function located(found: Problem): Problem {
  return { ...found, reason: reasonAt(found.path, found.reason) };
}

export function slideError(code: ProblemCode, sentence: string, path: Path = []): SlideError {
  return new SlideError(located(problem(code, sentence, path)));
}

/** The value of a check of shape. Throws its problem. */
export function unwrapShape<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new SlideError(located(result.error));
}

export function readShape<T>(schema: Schema<T>, value: unknown): T {
  return unwrapShape(parseShape(schema, value));
}

/** Takes a problem whose sentence names the part, with its place in the drawing if it has one. */
export type Report = (
  code: ProblemCode,
  sentence: string,
  path: Path,
  at?: readonly [number, number],
) => void;

export const reportByThrowing: Report = (code, sentence, path) => {
  throw new SlideError(problem(code, sentence, path));
};

/** Turns the `SlideError` that `read` may throw into a result. */
export function attempt<T>(read: () => T): Result<T> {
  return resultOf(read, SlideError);
}

export function requireWithin(name: string, value: number, min: number, max: number): void {
  const sentence = whyNotWhole(value, min, max);
  if (sentence) throw slideError('out-of-range', sentence, [name]);
}
