import type { Level } from './level.js';

export const PART_LISTS = ['rods', 'buttons', 'disconnectors', 'junctions', 'relays'] as const;

/** A to Z, then AA, AB and so on. */
export function letters(index: number): string {
  return (index < 26 ? '' : letters(Math.floor(index / 26) - 1))
    + String.fromCharCode(65 + index % 26);
}

/** The first unused id: the prefix and a number, or letters if there is no prefix. */
export function freshId(level: Level, prefix?: string): string {
  const used = new Set(PART_LISTS.flatMap((list) => level[list].map(({ id }) => id)));
  for (let index = 0;; index++) {
    const id = prefix === undefined ? letters(index) : `${prefix}${index + 1}`;
    if (!used.has(id)) return id;
  }
}
