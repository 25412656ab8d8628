import { messageAt, type Path, reasonAt } from './path.js';

export type { Path };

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

/** What is wrong with an input, and where. */
export interface Problem {
  /** The kind of problem, for programs to test. */
  readonly code: ProblemCode;
  /** Where in the input the problem is. */
  readonly path: Path;
  /** For people, and starting with the path: `rods[1]: rod "r2" is diagonal`. */
  readonly message: string;
}

/** A problem that this library found. */
export interface ExplainedProblem extends Problem {
  /** The message in words alone, for people who do not read paths: `rod "r2" is diagonal`. */
  readonly reason: string;
}

/** What a parser returns: a value, or the problem that it found. */
export type Result<T> = {
  /** The input was good. */
  readonly ok: true;
  /** What it holds. */
  readonly value: T;
} | {
  /** The input was refused. */
  readonly ok: false;
  /** The first problem with it. */
  readonly error: ExplainedProblem;
};

const BRAND = Symbol.for('@proj/slide-geometry/SlideError');

/** Thrown when a typed function is misused, as by clicking an id that the level does not have. */
export class SlideError extends Error implements ExplainedProblem {
  /** The name that a stack trace shows. */
  override readonly name = 'SlideError';
  /** The kind of problem, for programs to test. */
  readonly code: ProblemCode;
  /** Where in the input the problem is. */
  readonly path: Path;
  /** The message in words alone, for people who do not read paths. */
  readonly reason: string;

  /** Makes an error of a problem, such as one that a parser returned. */
  constructor({ code, path, message, reason = message }: Problem & Partial<ExplainedProblem>) {
    super(message);
    Object.defineProperty(this, BRAND, { value: true });
    this.code = code;
    this.path = path;
    this.reason = reason;
  }

  /** Lets `instanceof` recognise an error from any copy of this library, ESM or CommonJS. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== SlideError) return super[Symbol.hasInstance](value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

export function slideError(code: ProblemCode, sentence: string, path: Path = []): SlideError {
  const [message, reason] = [messageAt(path, sentence), reasonAt(path, sentence)];
  return new SlideError({ code, path, message, reason });
}

/** Takes a problem whose sentence names the part, with its place in the drawing if it has one. */
export type Report = (
  code: ProblemCode,
  sentence: string,
  path: Path,
  at?: readonly [number, number],
) => void;

export const reportByThrowing: Report = (code, sentence, path) => {
  throw new SlideError({ code, path, message: messageAt(path, sentence), reason: sentence });
};

export function problemOf({ code, path, message, reason }: SlideError): ExplainedProblem {
  return { code, path, message, reason };
}

/** Turns the `SlideError` that `read` may throw into a result. */
export function attempt<T>(read: () => T): Result<T> {
  try {
    return { ok: true, value: read() };
  } catch (error) {
    if (error instanceof SlideError) return { ok: false, error: problemOf(error) };
    throw error;
  }
}

export function requireWithin(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const sentence = `expected a whole number from ${min} to ${max}, got ${value}`;
  throw slideError('out-of-range', sentence, [name]);
}
