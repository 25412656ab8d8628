/** Why an input was refused. Codes are stable; later releases may add more. */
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

/** The keys and indices that lead to a value inside an input. Empty for the input itself. */
export type Path = readonly (string | number)[];

/** Why a value was refused, as plain data. */
export interface Problem {
  /** What kind of problem it is, for programs. */
  readonly code: ProblemCode;
  /** Which part of the input has it. */
  readonly path: Path;
  /** For people, to show beside the field: `expected a whole number from 1 to 10, got 11`. */
  readonly reason: string;
  /** The reason with its path in front: `monster.latitude: expected ...`. */
  readonly message: string;
}

/**
 * What a parser returns: the value, or what is wrong with it. `errors` holds every problem, so that
 * all can be mended at once, and `error` is the first.
 */
export type Result<T> = { readonly ok: true; readonly value: T } | {
  readonly ok: false;
  readonly error: Problem;
  readonly errors: readonly Problem[];
};

const BRAND = Symbol.for('@proj/capture/CaptureError');

/** Thrown when a typed function is misused, as with a number that is out of range. */
export class CaptureError extends Error implements Problem {
  /** The name of the class. */
  override readonly name = 'CaptureError';
  /** What kind of problem it is, for programs. */
  readonly code: ProblemCode;
  /** Which part of the arguments has it. */
  readonly path: Path;
  /** The message without its path, to show beside a field. */
  readonly reason: string;

  /** Makes an error of a problem, such as the `error` of a parser's result. */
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
  const message = path.length === 0 ? reason : `${formatPath(path)}: ${reason}`;
  return { code, path, reason, message };
}

function formatPath(path: Path): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key))
    .join('');
}

const LONGEST_QUOTE = 40;

/** A value as a message names it, after "got". */
export function describe(value: unknown): string {
  if (isBlank(value)) return 'nothing';
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value === 'object') return Array.isArray(value) ? 'an array' : 'an object';
  if (typeof value !== 'string') return `a ${typeof value}`;
  const text = value.trim();
  return quote(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text);
}

export function quote(text: string): string {
  return escapeControls(JSON.stringify(text));
}

/** Spells out the characters that could steer a terminal or reorder the text around them. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}
