import { jsonLine } from '@proj/common';
import { PART_LISTS } from './ids.js';
import type { Level } from './level.js';

/** The JSON of a level file. Format 1 has no junctions and no relays. */
export type LevelFile =
  | Level
  | Omit<Level, 'format' | 'junctions' | 'relays'> & {
    /** The version of the file format. */
    readonly format: 1;
  };

/**
 * Puts a level in the oldest format that can hold it, so that earlier releases can open it.
 *
 * @param level - The level to store, perhaps within other JSON.
 * @returns What `formatLevel` writes, as a value.
 */
export function toLevelFile(level: Level): LevelFile {
  const { junctions, relays, ...rest } = level;
  return junctions.length + relays.length === 0 ? { ...rest, format: 1 } : level;
}

/**
 * Writes a level file, with one part to a line and with control characters escaped. A level
 * with no junction and no relay is written as format 1.
 *
 * @param level - The level to write.
 * @returns JSON that `parseLevel` reads back as the same level, with no line end after it.
 */
export function formatLevel(level: Level): string {
  const file = toLevelFile(level);
  const lists = [...PART_LISTS, 'wires' as const].filter((key) => key in file);
  const fields = [
    `"format": ${file.format}`,
    ...(file.name === undefined ? [] : [`"name": ${jsonLine(file.name)}`]),
    ...lists.map((key) => `"${key}": ${formatList(level[key])}`),
  ];
  return `{\n  ${fields.join(',\n  ')}\n}`;
}

function formatList(parts: readonly object[]): string {
  if (parts.length === 0) return '[]';
  return `[\n${parts.map((part) => `    ${jsonLine(part)}`).join(',\n')}\n  ]`;
}
