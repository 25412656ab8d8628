import { escapeControls } from './text.js';

/** Why an input or an action was refused. Codes are stable; later releases may add more. */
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
  | 'no-sandbox';

/** The keys and indices that lead to a value inside an input. Empty for the input itself. */
export type Path = readonly (string | number)[];

/** Why a value or an action was refused, as plain data. */
export interface Problem {
  /** What kind of problem it is, for programs. */
  readonly code: ProblemCode;
  /** Which part of the input has it. */
  readonly path: Path;
  /** For people, and starting with the path: `players[1].places[0]: [3,2] is a hole`. */
  readonly message: string;
}

/** What a parser returns: the value, or the first problem that it found. */
export type Result<T> = { readonly ok: true; readonly value: T } | {
  readonly ok: false;
  readonly error: Problem;
};

const BRAND = Symbol.for('@proj/fish-core/FishError');

/** Thrown when a typed function is misused, as by applying an illegal move. */
export class FishError extends Error implements Problem {
  /** The name of the class. */
  override readonly name = 'FishError';
  /** What kind of problem it is, for programs. */
  readonly code: ProblemCode;
  /** Which argument or option has the problem. */
  readonly path: Path;

  /** Makes an error of a problem, such as the `error` of a parser's result. */
  constructor({ code, path, message }: Problem) {
    super(message);
    Object.defineProperty(this, BRAND, { value: true });
    this.code = code;
    this.path = path;
  }

  /** Lets `instanceof` recognise an error from any copy of this library, ESM or CommonJS. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== FishError) return super[Symbol.hasInstance](value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/** Returns a path as messages show it: `players[1].places`. */
export function formatPath(path: Path): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key))
    .join('');
}

/** Returns a problem whose message is the path and then the reason. */
export function problem(code: ProblemCode, reason: string, path: Path = []): Problem {
  return within(path, { code, path: [], message: escapeControls(reason) });
}

/** The problem of a part, as a problem of the whole in which `outer` leads to that part. */
function within(outer: Path, { code, path, message }: Problem): Problem {
  if (outer.length === 0) return { code, path, message };
  // A message starts with its own path, which carries on from the outer one.
  const joint = path.length === 0 ? ': ' : typeof path[0] === 'string' ? '.' : '';
  return { code, path: [...outer, ...path], message: formatPath(outer) + joint + message };
}

/** Throws a `FishError` whose message is the path and then the reason. */
export function raise(code: ProblemCode, reason: string, path: Path = []): never {
  throw new FishError(problem(code, reason, path));
}

/** Throws the problem, if there is one, as found inside the value at `path`. */
export function raiseIfAny(found: Problem | undefined, path: Path = []): void {
  if (found) throw new FishError(within(path, found));
}

/** Returns the value of a result, or throws its problem as found inside the value at `path`. */
export function unwrap<T>(result: Result<T>, path: Path = []): T {
  if (result.ok) return result.value;
  throw new FishError(within(path, result.error));
}

/** Runs `read`, and returns its value or its `FishError` as a result. Any other error is thrown. */
export function attempt<T>(read: () => T): Result<T> {
  try {
    return { ok: true, value: read() };
  } catch (error) {
    if (!(error instanceof FishError)) throw error;
    return { ok: false, error: { code: error.code, path: error.path, message: error.message } };
  }
}

/** Throws a `FishError` about the option `name` unless the value is a whole number in the range. */
export function requireWhole(name: string, value: unknown, min: number, max = Infinity): void {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return;
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
  raise('out-of-range', `expected a whole number ${range}, got ${String(value)}`, [name]);
}
