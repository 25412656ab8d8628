import { isContainer } from '@proj/common';
import type { Path } from '@proj/fish-core';
import { copyAsJson } from './json.js';

/** The first place at which two answers differ. */
export interface Difference {
  /** The keys and indices that lead there. Empty if the answers differ as a whole. */
  readonly path: Path;
  /** What the right answer has there, or `undefined` if it has nothing. */
  readonly expected: unknown;
  /** What the other answer has there, or `undefined` if it has nothing. */
  readonly actual: unknown;
}

/**
 * Compares two answers as JSON values, in which the order of keys does not matter. Returns where
 * they first differ, or `undefined` if they are equal. It never throws.
 *
 * @example
 * ```ts
 * import { compareAnswers } from '@proj/fish-harness';
 *
 * console.log(compareAnswers({ a: 1, b: 2 }, { b: 2, a: 1 })); // => undefined
 * console.log(compareAnswers([[0, 0], [2, 0]], [[0, 0], [2, 1]])?.path); // => [ 1, 1 ]
 * ```
 */
export function compareAnswers(expected: unknown, actual: unknown): Difference | undefined {
  return firstDifference(copyAsJson(expected), copyAsJson(actual), []);
}

function firstDifference(expected: unknown, actual: unknown, path: Path): Difference | undefined {
  const isList = Array.isArray(expected);
  if (!isContainer(expected) || !isContainer(actual) || isList !== Array.isArray(actual)) {
    return expected === actual ? undefined : { path, expected, actual };
  }
  const [left, right] = [new Map(Object.entries(expected)), new Map(Object.entries(actual))];
  for (const key of new Set([...left.keys(), ...right.keys()])) {
    const step = isList ? Number(key) : key;
    const difference = firstDifference(left.get(key), right.get(key), [...path, step]);
    if (difference) return difference;
  }
  return undefined;
}
