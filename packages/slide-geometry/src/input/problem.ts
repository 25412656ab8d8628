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

/** The keys and indices that lead to a value inside an input. Empty for the input itself. */
export type Path = readonly (string | number)[];

/** What is wrong with an input, and where. */
export interface Problem {
  /** The kind of problem, for programs to test. */
  readonly code: ProblemCode;
  /** Where in the input the problem is. */
  readonly path: Path;
  /** For people, and starting with the path: `rods[1]: rod "r2" is diagonal`. */
  readonly message: string;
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
  readonly error: Problem;
};

const BRAND = Symbol.for('@proj/slide-geometry/SlideError');

/** Thrown when a typed function is misused, as by clicking an id that the level does not have. */
export class SlideError extends Error implements Problem {
  /** The name that a stack trace shows. */
  override readonly name = 'SlideError';
  /** The kind of problem, for programs to test. */
  readonly code: ProblemCode;
  /** Where in the input the problem is. */
  readonly path: Path;

  /** Makes an error of a problem, such as one that a parser returned. */
  constructor({ code, path, message }: Problem) {
    super(message);
    Object.defineProperty(this, BRAND, { value: true });
    this.code = code;
    this.path = path;
  }

  /** Lets `instanceof` recognise an error from any copy of this library, ESM or CommonJS. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== SlideError) return super[Symbol.hasInstance](value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

export function slideError(code: ProblemCode, sentence: string, path: Path = []): SlideError {
  return new SlideError({ code, path, message: messageAt(path, sentence) });
}

/** Takes a problem that a check has found, with the place in the level's drawing if it has one. */
export type Report = (
  code: ProblemCode,
  sentence: string,
  path: Path,
  at?: readonly [number, number],
) => void;

export const reportByThrowing: Report = (code, sentence, path) => {
  throw slideError(code, sentence, path);
};

/** A sentence after the path that it is about, such as `rods[1].tip: this key is missing`. */
export function messageAt(path: Path, sentence: string): string {
  const steps = path.map((key, index) => {
    if (typeof key === 'number') return `[${key}]`;
    return index === 0 ? key : `.${key}`;
  });
  return path.length === 0 ? sentence : `${steps.join('')}: ${sentence}`;
}

/** Turns the `SlideError` that `read` may throw into a result. */
export function attempt<T>(read: () => T): Result<T> {
  try {
    return { ok: true, value: read() };
  } catch (error) {
    if (error instanceof SlideError) {
      const { code, path, message } = error;
      return { ok: false, error: { code, path, message } };
    }
    throw error;
  }
}

export function requireWithin(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const sentence = `expected a whole number from ${min} to ${max}, got ${value}`;
  throw slideError('out-of-range', sentence, [name]);
}
