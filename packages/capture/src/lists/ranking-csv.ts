import { listedAppears } from '../time.js';
import { formatCell } from './csv-cell.js';
import type { RankingRow } from './ranking-rows.js';

const COLUMNS: readonly (keyof RankingRow)[] = [
  'rank',
  'number',
  'name',
  'latitude',
  'longitude',
  'appears',
  'exists',
  'status',
  'distance',
  'arrival',
  'disappearance',
  'lateness',
  'verdict',
  'goal',
  'slowestSpeed',
];

/**
 * Writes a ranking as CSV that a spreadsheet can open safely, and `parseMonsterList` can read.
 * A name that would be taken for a formula gets a `'` in front, and control characters other than
 * line feeds and tabs are spelled out, as in `\u001b`.
 *
 * @param rows - The rows that `rankingRows` gave.
 * @param options - `header: false` leaves out the header, to write a long ranking in parts.
 * @returns A header and a line for each row, with no line end after the last.
 *
 * @example
 * ```ts
 * import { formatRankingCsv, rankingRows } from '@proj/capture/lists';
 *
 * const player = { id: 11119999, noticed: 1340, latitude: 5, longitude: 6, speed: 90 };
 * const monsters = [{ name: 'Moss', latitude: 5, longitude: 7, appears: 1335, exists: 25 }];
 * const [, line] = formatRankingCsv(rankingRows(player, monsters)).split('\n');
 * console.log(line); // => 1,1,Moss,5,7,1335,25,appeared,1000,1351.1,1360,-0.356,definitely,definitely,50
 * ```
 */
export function formatRankingCsv(
  rows: readonly RankingRow[],
  options: { readonly header?: boolean | undefined } = {},
): string {
  const { header = true } = options;
  const lines = rows.map((row) =>
    COLUMNS.map((column) =>
      formatCell(column === 'appears' ? listedAppears(row.appears) : row[column])
    ).join()
  );
  return (header ? [COLUMNS.join(), ...lines] : lines).join('\n');
}
