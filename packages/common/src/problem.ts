import { escapeControls } from './text.js';
import { isContainer } from './values.js';

/** The keys and indices that lead to a value inside an input. Empty for the input itself. */
export type Path = readonly (string | number)[];

/** Why a value or an action was refused, as plain data. */
export interface ProblemOf<Code extends string> {
  /** What kind of problem it is, for programs. */
  readonly code: Code;
  /** Which part of the input has it. */
  readonly path: Path;
  /** For people who do not read paths, as beside a field: `[3,2] is a hole`. */
  readonly reason: string;
  /** For people, and starting with the path: `players[1].places[0]: [3,2] is a hole`. */
  readonly message: string;
}

/** What a parser returns: the value, or the first problem that it found. */
export type ResultOf<T, Code extends string> = { readonly ok: true; readonly value: T } | {
  readonly ok: false;
  readonly error: ProblemOf<Code>;
};

/** A problem that is thrown. Each product has one subclass. */
export abstract class ProblemError<Code extends string> extends Error implements ProblemOf<Code> {
  /** Marks the instances of every copy of a product's class. */
  declare static readonly brand: symbol;
  /** What kind of problem it is, for programs. */
  readonly code: Code;
  /** Which argument or option has the problem. */
  readonly path: Path;
  /** The message for people who do not read paths. */
  readonly reason: string;

  /** Makes an error of a problem, such as the `error` of a parser's result. */
  constructor({ code, path, reason, message }: ProblemOf<Code>) {
    super(message);
    Object.defineProperty(this, new.target.brand, { value: true });
    this.code = code;
    this.path = path;
    this.reason = reason;
  }

  /** Lets `instanceof` recognise an error from any copy of a library, ESM or CommonJS. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (!Object.hasOwn(this, 'brand')) return super[Symbol.hasInstance](value);
    return isContainer(value) && this.brand in value;
  }
}

/** A path as messages show it: `players[1].places`. */
export function formatPath(path: Path): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key))
    .join('');
}

/** A problem whose message is the path and then the reason. */
export function problem<Code extends string>(
  code: Code,
  sentence: string,
  path: Path = [],
): ProblemOf<Code> {
  const reason = escapeControls(sentence);
  return { code, path, reason, message: messageAt(path, reason) };
}

export function messageAt(path: Path, reason: string): string {
  return path.length === 0 ? reason : `${formatPath(path)}: ${reason}`;
}

/** Runs `read`, and returns its value or its error of this class. Any other error is thrown. */
export function resultOf<T, Code extends string>(
  read: () => T,
  Refusal: new(problem: ProblemOf<Code>) => ProblemError<Code>,
): ResultOf<T, Code> {
  try {
    return { ok: true, value: read() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, path, reason, message } = error;
    return { ok: false, error: { code, path, reason, message } };
  }
}

/** Why the value is not a whole number in the range, if it is not. */
export function whyNotWhole(value: unknown, min: number, max: number): string | undefined {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return undefined;
  }
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
  return `expected a whole number ${range}, got ${String(value)}`;
}
