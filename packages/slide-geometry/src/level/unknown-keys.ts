import { isRecord, messageAt, type Path, quote } from '@proj/common';
import { distance } from 'fastest-levenshtein';
import { reasonAt } from '../input/path.js';
import { FORMAT, type Level } from './level.js';

/** A key of a level file that `parseLevel` ignores. */
export interface UnknownKey {
  /** Tells it from a `Warning` when both are in one list. */
  readonly code: 'unknown-key';
  /** The path to the key, which is its last step. */
  readonly path: Path;
  /** A sentence for people: `rods[0]: unknown key "arc" (did you mean "arcs"?)`. */
  readonly message: string;
  /** The same in words alone: `the 1st rod: unknown key "arc" (did you mean "arcs"?)`. */
  readonly reason: string;
  /** The nearest key that is known in that place, if one is close. */
  readonly suggestion?: string;
}

/** An object's keys. A key that holds a list of objects has their keys, and any other has `null`. */
interface KnownKeys {
  readonly [key: string]: KnownKeys | null;
}

/** Lets the compiler check that no key of a type is missing. */
type KeysOf<T> = {
  readonly [Key in keyof T]-?: NonNullable<T[Key]> extends readonly (infer Item)[]
    ? Item extends string | number | readonly number[] ? null : KeysOf<Item>
    : null;
};

const FORMAT_1_KEYS = {
  format: null,
  name: null,
  rods: { id: null, stop: null, tip: null, arcs: { at: null, bulge: null } },
  buttons: { id: null, at: null },
  disconnectors: { id: null, at: null, line: null },
  wires: { button: null, rod: null, via: null },
};

const LEVEL_KEYS = {
  ...FORMAT_1_KEYS,
  junctions: { id: null, at: null, arms: null },
  relays: { id: null, at: null, receivers: null },
} satisfies KeysOf<Level>;

/**
 * Finds the keys, at any depth, that a level file does not have. They are often typing mistakes,
 * and may explain why `parseLevel` refused the level. It never throws.
 *
 * @param value - The parsed JSON of a level file, valid or not.
 * @returns The keys in the order of the file. There are none for a level of a newer format.
 * @example
 * ```ts
 * import { findUnknownKeys } from '@proj/slide-geometry';
 *
 * const [key] = findUnknownKeys({ format: 1, rods: [{ id: 'r1', arc: [] }] });
 * console.log(key.message); // => rods[0]: unknown key "arc" (did you mean "arcs"?)
 * ```
 */
export function findUnknownKeys(value: unknown): UnknownKey[] {
  if (!isRecord(value) || (typeof value.format === 'number' && value.format > FORMAT)) return [];
  return unknownKeysIn(value, value.format === 1 ? FORMAT_1_KEYS : LEVEL_KEYS, [])
    // That key only tells an editor where the JSON Schema is.
    .filter(({ path }) => path.join() !== '$schema');
}

function unknownKeysIn(value: unknown, known: KnownKeys, path: Path): UnknownKey[] {
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, content]) => {
    if (content === undefined) return [];
    if (!Object.hasOwn(known, key)) return unknownKey(key, Object.keys(known), path);
    const itemKeys = known[key];
    if (!itemKeys || !Array.isArray(content)) return [];
    return content.flatMap((item, index) => unknownKeysIn(item, itemKeys, [...path, key, index]));
  });
}

function unknownKey(key: string, known: readonly string[], parent: Path): UnknownKey {
  const suggestion = nearest(key.trim().toLowerCase(), known);
  let advice = suggestion ? ` (did you mean ${quote(suggestion)}?)` : '';
  if (parent.length === 0 && Object.hasOwn(LEVEL_KEYS, key)) advice = ' (it needs "format": 2)';
  const sentence = `unknown key ${quote(key)}${advice}`;
  return {
    code: 'unknown-key',
    path: [...parent, key],
    message: messageAt(parent, sentence),
    reason: reasonAt(parent, sentence),
    ...(suggestion && { suggestion }),
  };
}

/** The nearest word, unless more than half of the letters would have to change. */
function nearest(typed: string, words: readonly string[]): string | undefined {
  const editsTo = (word: string): number => (isAnagram(typed, word) ? 1 : distance(typed, word));
  return words
    .filter((word) => editsTo(word) <= Math.max(typed.length, word.length) / 2)
    .sort((a, b) => editsTo(a) - editsTo(b))
    .at(0);
}

/** Swapped letters are one slip, though Levenshtein distance counts two. */
function isAnagram(a: string, b: string): boolean {
  const sorted = (word: string): string => word.split('').sort().join('');
  return a.length === b.length && sorted(a) === sorted(b);
}
