import type { Verdict } from '@proj/capture';
import type { RankingRow } from '@proj/capture/lists';
import { printable } from '../io/output.js';

interface Column {
  readonly title: string;
  readonly cell: (row: RankingRow) => string | undefined;
  readonly isText?: boolean;
}

// The name is last, so that a long or wide one cannot push the other columns out of line.
const COLUMNS: readonly Column[] = [
  { title: 'rank', cell: ({ rank }) => rank?.toString() },
  { title: 'verdict', cell: ({ verdict }) => verdict ?? 'not appeared yet', isText: true },
  { title: 'at', cell: ({ latitude, longitude }) => `${latitude},${longitude}` },
  { title: 'metres', cell: ({ distance }) => distance.toFixed(1) },
  { title: 'appears', cell: ({ appears }) => String(appears) },
  { title: 'vanishes', cell: ({ disappearance }) => String(disappearance) },
  { title: 'arrival', cell: ({ arrival }) => arrival?.toFixed(1) },
  { title: 'late', cell: percentLate },
  {
    title: 'speed',
    cell: ({ verdict, slowestSpeed: speed }) => verdict ? String(speed ?? 'none') : undefined,
  },
  {
    title: 'monster',
    cell: ({ name, number }) => printable(name?.replace(/\s+/g, ' ') ?? `#${number}`),
    isText: true,
  },
];

/** Rounded from whole tenths of a minute, so that a half always goes away from zero. */
function percentLate({ arrival, disappearance, exists }: RankingRow): string | undefined {
  if (arrival === null) return undefined;
  const tenths = Math.round(10 * arrival) - 10 * disappearance;
  return `${(Math.sign(tenths) * Math.round(100 * Math.abs(tenths) / exists) / 10).toFixed(1)}%`;
}

/** The lines of the table, made one at a time because there may be 100,000. */
export function* rankingTable(rows: readonly RankingRow[], goal: Verdict): Generator<string> {
  if (rows.length === 0) {
    yield 'There are no monsters in the list.';
    return;
  }
  const columns = COLUMNS.map((column) => ({ ...column, width: widthOf(column, rows) }));
  const lineOf = (textOf: (column: Column) => string): string =>
    columns.map((column) => {
      const text = textOf(column);
      return column.isText ? text.padEnd(column.width) : text.padStart(column.width);
    }).join('  ');

  yield lineOf(({ title }) => title);
  for (const row of rows) yield lineOf(({ cell }) => cell(row) ?? '-');
  yield '';
  yield `speed: the slowest, in metres a minute, that gets "${goal}".`;
}

function widthOf(column: Column, rows: readonly RankingRow[]): number {
  if (column === COLUMNS.at(-1)) return 0;
  const { title, cell } = column;
  return rows.reduce((widest, row) => Math.max(widest, cell(row)?.length ?? 0), title.length);
}
