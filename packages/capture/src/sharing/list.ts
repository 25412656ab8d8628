import { jsonLine } from '@proj/common';
import type { Monster } from '../chase.js';
import { listedAppears } from '../time.js';

/**
 * Writes a list as JSON that `parseMonsterList` reads again.
 *
 * @param monsters - The list.
 * @returns An array with a line for each monster. A time on another day is a marked clock time.
 *
 * @example
 * ```ts
 * import { formatMonsterList } from '@proj/capture/sharing';
 *
 * const text = formatMonsterList([{ latitude: 5, longitude: 4, appears: 1450, exists: 30 }]);
 * console.log(JSON.parse(text)[0].appears); // => 00:10 (+1 day)
 * ```
 */
export function formatMonsterList(monsters: readonly Monster[]): string {
  const lines = monsters.map(({ name, latitude, longitude, appears: minute, exists }) => {
    const appears = listedAppears(minute);
    return jsonLine({ name, latitude, longitude, appears, exists });
  });
  return `[\n${lines.join(',\n')}\n]\n`;
}
