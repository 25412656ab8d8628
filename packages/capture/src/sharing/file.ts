import { escapeControls, isRecord } from '@proj/common';
import type { Chase } from '../chase.js';
import { parseChase } from '../parse.js';
import { describe, type Result } from '../problem.js';
import { requireChase } from '../require.js';
import { refusal } from './refusal.js';

const FORMAT = 1;

/**
 * Writes a chase as the file that the page saves and opens.
 *
 * @param chase - The monster and the player.
 * @returns JSON text with the keys `format`, `monster` and `player`.
 * @throws A `CaptureError` if a number is out of range, or the player notices too early.
 *
 * @example
 * ```ts
 * import { formatChaseFile, parseChaseFile } from '@proj/capture/sharing';
 *
 * const monster = { latitude: 5, longitude: 5, appears: 1310, exists: 40 };
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * const parsed = parseChaseFile(JSON.parse(formatChaseFile({ monster, player })));
 * if (parsed.ok) console.log(parsed.value.player.speed); // => 90
 * ```
 */
export function formatChaseFile(chase: Chase): string {
  requireChase(chase, false);
  const { monster, player } = chase;
  const lines = JSON.stringify({ format: FORMAT, monster, player }, undefined, 2).split('\n');
  return `${lines.map(escapeControls).join('\n')}\n`;
}

/**
 * Reads a chase file. One with no `format`, as a person might write it, is taken for format 1.
 *
 * @param value - The file's JSON value.
 * @returns The chase, or what is wrong: `newer-format`, or whatever `parseChase` finds. It never
 * throws.
 */
export function parseChaseFile(value: unknown): Result<Chase> {
  const format = isRecord(value) && 'format' in value ? value.format : FORMAT;
  if (format === FORMAT) return parseChase(value);
  if (typeof format === 'number' && format > FORMAT) {
    const reason = `format ${format} is newer than this release, which reads format ${FORMAT}`;
    return refusal('newer-format', reason, ['format']);
  }
  return refusal('wrong-shape', `expected ${FORMAT}, got ${describe(format)}`, ['format']);
}
