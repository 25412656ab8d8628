import { toJson } from '../input/text.js';
import { type AnyLevel, inOldestFormat } from './level.js';

/**
 * Writes a level file, with one part to a line and with control characters escaped. A level
 * with no junction and no relay is written as format 1.
 *
 * @param level - The level to write.
 * @returns JSON that `parseLevel` reads back as the same level, with no line end after it.
 */
export function formatLevel(level: AnyLevel): string {
  const { format, name, ...parts } = inOldestFormat(level);
  const lists = Object.entries<readonly object[]>(parts);
  const fields = [
    `"format": ${format}`,
    ...(name === undefined ? [] : [`"name": ${toJson(name)}`]),
    ...lists.map(([key, parts]) => `"${key}": ${formatList(parts)}`),
  ];
  return `{\n  ${fields.join(',\n  ')}\n}`;
}

function formatList(parts: readonly object[]): string {
  if (parts.length === 0) return '[]';
  return `[\n${parts.map((part) => `    ${toJson(part)}`).join(',\n')}\n  ]`;
}
