import type { VNode } from 'preact';
import { messageOf } from '@proj/common';

export interface Message {
  readonly text: string;
  /** Said first, by screen readers alone. */
  readonly spoken?: string;
  readonly tone?: 'hint' | 'good' | 'bad';
  /** What the reader can do about it. */
  readonly action?: { readonly label: string; readonly onPress: () => void };
  /** For when that takes more than a button. */
  readonly control?: VNode;
}

/** The text with a full stop, unless it ends a sentence already. */
export function sentence(text: string): string {
  return /[.?!…]$/.test(text) ? text : `${text}.`;
}

/** A script did not arrive. That is no fault of the user's input, and is worth another try. */
export class LoadError extends Error {
  override readonly name = 'LoadError';

  constructor() {
    super('a part of the page did not load, so check your connection');
  }
}

/** Wraps an `import()`, whose own error differs from browser to browser. */
export function loaded<T>(importing: Promise<T>): Promise<T> {
  return importing.catch(() => {
    throw new LoadError();
  });
}

/** Says what went wrong and why, and offers a retry if that could help. */
export function describeFailure(what: string, error: unknown, retry: () => void): Message {
  // By name, because an error from a worker has lost its class.
  const isLoadError = error instanceof Error && error.name === 'LoadError';
  return {
    tone: 'bad',
    text: sentence(`${what}: ${messageOf(error)}`),
    ...(isLoadError && { action: { label: 'Try again', onPress: retry } }),
  };
}
