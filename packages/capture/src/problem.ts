/** Why an input was refused. Codes are stable; later releases may add more. */
export type ProblemCode =
  | 'wrong-shape'
  | 'missing'
  | 'not-a-whole-number'
  | 'ambiguous'
  | 'out-of-range'
  | 'noticed-too-early'
  | 'unknown-verdict'
  | 'past-limit';

/** The keys and indices that lead to a value inside an input. Empty for the input itself. */
export type Path = readonly (string | number)[];

export interface Problem {
  readonly code: ProblemCode;
  readonly path: Path;
  /** For people, to show beside the field: `expected a whole number from 1 to 10, got 11`. */
  readonly reason: string;
  /** The reason with its path in front: `monster.latitude: expected ...`. */
  readonly message: string;
}

export type Result<T> =
  | { readonly ok: true; readonly value: T }
  /** `errors` holds every problem, so that all can be mended at once. `error` is the first. */
  | { readonly ok: false; readonly error: Problem; readonly errors: readonly Problem[] };

const BRAND = Symbol.for('@proj/capture/CaptureError');

/** Thrown when a typed function is misused, as with a number that is out of range. */
export class CaptureError extends Error implements Problem {
  override readonly name = 'CaptureError';
  readonly code: ProblemCode;
  readonly path: Path;
  readonly reason: string;

  constructor({ code, path, reason, message }: Problem) {
    super(message);
    Object.defineProperty(this, BRAND, { value: true });
    this.code = code;
    this.path = path;
    this.reason = reason;
  }

  /** Lets `instanceof` recognise an error from any copy of this library, ESM or CommonJS. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== CaptureError) return super[Symbol.hasInstance](value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

export function problem(code: ProblemCode, reason: string, path: Path): Problem {
  const place = path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key))
    .join('');
  return { code, path, reason, message: place === '' ? reason : `${place}: ${reason}` };
}

const LONGEST_QUOTE = 40;

/** A value as a message names it, after "got". */
export function describe(value: unknown): string {
  if (isBlank(value)) return 'nothing';
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value === 'object') return Array.isArray(value) ? 'an array' : 'an object';
  if (typeof value !== 'string') return `a ${typeof value}`;
  const text = value.trim();
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text);
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}
