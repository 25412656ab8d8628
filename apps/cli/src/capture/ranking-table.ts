import { formatClock, type Verdict } from '@proj/capture';
import type { RankingRow } from '@proj/capture/lists';
import { type Column, linesOf, MONSTER_COLUMN } from './columns.js';

const COLUMNS: readonly Column<RankingRow>[] = [
  { title: 'rank', cell: ({ rank }) => rank?.toString() },
  { title: 'verdict', cell: ({ verdict }) => verdict ?? 'not appeared yet', isText: true },
  { title: 'at', cell: ({ latitude, longitude }) => `${latitude},${longitude}` },
  { title: 'metres', cell: ({ distance }) => distance.toFixed(1) },
  { title: 'appears', cell: ({ appears }) => formatClock(appears), isText: true },
  { title: 'vanishes', cell: ({ disappearance }) => formatClock(disappearance), isText: true },
  {
    title: 'arrival',
    cell: ({ arrival }) => arrival === null ? undefined : formatClock(arrival, { seconds: true }),
    isText: true,
  },
  { title: 'late', cell: percentLate },
  {
    title: 'speed',
    cell: ({ verdict, slowestSpeed: speed }) => verdict ? String(speed ?? 'none') : undefined,
  },
  MONSTER_COLUMN,
];

/** Rounded from whole tenths of a minute, so that a half always goes away from zero. */
function percentLate({ arrival, disappearance, exists }: RankingRow): string | undefined {
  if (arrival === null) return undefined;
  const tenths = Math.round(10 * arrival) - 10 * disappearance;
  return `${(Math.sign(tenths) * Math.round(100 * Math.abs(tenths) / exists) / 10).toFixed(1)}%`;
}

export function* rankingTable(rows: readonly RankingRow[], goal: Verdict): Generator<string> {
  if (rows.length === 0) {
    yield 'There are no monsters in the list.';
    return;
  }
  yield* linesOf(COLUMNS, rows);
  yield '';
  yield `speed: the slowest, in metres a minute, that gets "${goal}".`;
}
