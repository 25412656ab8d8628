// The errors of Fish. They are here because each of its five libraries throws them.
import {
  type Path,
  problem,
  ProblemError,
  type ProblemOf,
  type ResultOf,
  resultOf,
  whyNotWhole,
} from './problem.js';
import { parseShape, type Schema } from './schema.js';

/**
 * Why an input or an action was refused. Codes are stable; later releases may add more. Of those that
 * are not plain from their names:
 * - `out-of-range` is a number that is fractional, too small or too large, and `past-limit` an input
 *   that is larger than we support.
 * - `not-one-fish` is a classic placement on a richer tile.
 * - `must-move` is a skip by a player that has a move, and `out-of-turn` an event that was not due.
 * - `unknown-phase` is a state that could be placing or moving, when the caller did not say which.
 * - `stopped` is a search that `shouldStop` ended before it had an exact answer.
 */
export type ProblemCode =
  | 'wrong-shape'
  | 'out-of-range'
  | 'past-limit'
  | 'unknown-color'
  | 'repeated-color'
  | 'unknown-rules'
  | 'board-too-small'
  | 'off-board'
  | 'hole'
  | 'occupied'
  | 'not-one-fish'
  | 'no-such-player'
  | 'not-your-penguin'
  | 'not-a-straight-line'
  | 'blocked'
  | 'must-move'
  | 'out-of-turn'
  | 'game-over'
  | 'unknown-phase'
  | 'newer-format'
  | 'stopped'
  | 'engine-failed'
  | 'does-not-start'
  | 'games-exist'
  | 'other-settings'
  | 'no-sandbox';

/** Why a value or an action was refused, as plain data. */
export type Problem = ProblemOf<ProblemCode>;

/** What a parser returns: the value, or the first problem that it found. */
export type Result<T> = ResultOf<T, ProblemCode>;

/** Thrown when a typed function is misused, as by applying an illegal move. */
export class FishError extends ProblemError<ProblemCode> {
  /** Marks the instances of every copy of this class. */
  static override readonly brand: symbol = Symbol.for('@proj/fish-core/FishError');
  /** The name of the class. */
  override readonly name = 'FishError';
}

export function raise(code: ProblemCode, reason: string, path: Path = []): never {
  throw new FishError(problem(code, reason, path));
}

/** Throws the problem, if there is one, as found inside the value at `outer`. */
export function raiseIfAny(found: Problem | undefined, outer: Path = []): void {
  if (found) raise(found.code, found.reason, [...outer, ...found.path]);
}

/** The value of a result. Throws its problem as found inside the value at `outer`. */
export function unwrap<T>(result: Result<T>, outer: Path = []): T {
  if (result.ok) return result.value;
  return raise(result.error.code, result.error.reason, [...outer, ...result.error.path]);
}

/** The value, if it fits the schema. Throws for the first part that does not. */
export function readShape<T>(schema: Schema<T>, value: unknown, outer: Path = []): T {
  return unwrap(parseShape(schema, value), outer);
}

/** Runs `read`, and returns its value or its `FishError` as a result. */
export function attempt<T>(read: () => T): Result<T> {
  return resultOf(read, FishError);
}

/** Refuses the option `name` unless the value is a whole number in the range. */
export function requireWhole(name: string, value: unknown, min: number, max = Infinity): void {
  const reason = whyNotWhole(value, min, max);
  if (reason) raise('out-of-range', reason, [name]);
}
