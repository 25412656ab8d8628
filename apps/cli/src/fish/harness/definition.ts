import type { InputKind } from '../inputs.js';

export interface HarnessOptions {
  readonly explain: boolean;
  /** In seconds, for each answer. */
  readonly timeLimit: number;
}

export const DEFAULT_OPTIONS: HarnessOptions = { explain: false, timeLimit: 60 };

export interface HarnessDefinition<T> extends InputKind<T> {
  readonly name: string;
  readonly description: string;
  /** An input, for `--help`. */
  readonly example: string;
  readonly flags?: readonly (keyof HarnessOptions)[];
  /** It may be a promise. */
  readonly answer: (input: T, options: HarnessOptions) => unknown;
}
