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
  | 'newer-format';

/** The keys and indices that lead to a value inside an input. Empty for the input itself. */
export type Path = readonly (string | number)[];

export interface Problem {
  readonly code: ProblemCode;
  readonly path: Path;
  /** For people, and starting with the path: `players[1].places[0]: [3,2] is a hole`. */
  readonly message: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | {
  readonly ok: false;
  readonly error: Problem;
};

const BRAND = Symbol.for('@proj/fish-core/FishError');

/** Thrown when a typed function is misused, as by applying an illegal move. */
export class FishError extends Error implements Problem {
  override readonly name = 'FishError';
  readonly code: ProblemCode;
  readonly path: Path;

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

export function problem(code: ProblemCode, sentence: string, path: Path = []): Problem {
  const place = path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key))
    .join('');
  return { code, path, message: place === '' ? sentence : `${place}: ${sentence}` };
}

export function raise(code: ProblemCode, sentence: string, path: Path = []): never {
  throw new FishError(problem(code, sentence, path));
}

/** Throws the problem, if there is one, as found at `path`. */
export function raiseIfAny(found: Problem | undefined, path: Path = []): void {
  if (found) raise(found.code, found.message, path);
}

/** Turns the `FishError` that `read` may throw into a result. */
export function attempt<T>(read: () => T): Result<T> {
  try {
    return { ok: true, value: read() };
  } catch (error) {
    if (!(error instanceof FishError)) throw error;
    return { ok: false, error: { code: error.code, path: error.path, message: error.message } };
  }
}

export function requireWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  raise('out-of-range', `expected a whole number from ${min} to ${max}, got ${value}`, [name]);
}
