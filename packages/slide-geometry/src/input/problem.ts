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

export interface Problem {
  readonly code: ProblemCode;
  readonly path: Path;
  /** For people, and starting with the path: `rods[1]: rod "r2" is diagonal`. */
  readonly message: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | {
  readonly ok: false;
  readonly error: Problem;
};

const BRAND = Symbol.for('@proj/slide-geometry/SlideError');

/** Thrown when a typed function is misused, as by clicking an id that the level does not have. */
export class SlideError extends Error implements Problem {
  override readonly name = 'SlideError';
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
    if (this !== SlideError) return super[Symbol.hasInstance](value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

export function slideError(code: ProblemCode, sentence: string, path: Path = []): SlideError {
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  const message = place === '' ? sentence : `${place.replace(/^\./, '')}: ${sentence}`;
  return new SlideError({ code, path, message });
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

/** A user's text as a message shows it. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}
