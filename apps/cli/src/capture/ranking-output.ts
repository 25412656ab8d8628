import { type Player, type RankedMonster, slowestSpeed, type Verdict } from '@proj/capture';
import Papa from 'papaparse';
import { printable } from '../io/output.js';

/** One monster of the ranking, as JSON and CSV give it. Null is "does not apply". */
interface Row {
  readonly rank: number | null;
  /** Its place in the file's list, from 1. */
  readonly number: number;
  readonly name: string | null;
  readonly latitude: number;
  readonly longitude: number;
  readonly appears: number;
  readonly exists: number;
  readonly status: RankedMonster['status'];
  readonly distance: number;
  readonly arrival: number | null;
  readonly disappearance: number;
  readonly lateness: number | null;
  readonly verdict: Verdict | null;
  readonly goal: Verdict;
  readonly slowestSpeed: number | null;
}

const CSV_COLUMNS: (keyof Row)[] = [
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

export function rankingRows(
  ranked: readonly RankedMonster[],
  player: Player,
  goal: Verdict,
): Row[] {
  return ranked.map((entry, place) => {
    const { monster } = entry;
    const chased = entry.status === 'appeared' ? entry : undefined;
    return {
      rank: chased ? place + 1 : null,
      number: entry.index + 1,
      name: monster.name ?? null,
      latitude: monster.latitude,
      longitude: monster.longitude,
      appears: monster.appears,
      exists: monster.exists,
      status: entry.status,
      distance: entry.distance,
      arrival: chased?.arrival ?? null,
      disappearance: entry.disappearance,
      lateness: chased?.lateness ?? null,
      verdict: chased?.verdict ?? null,
      goal,
      slowestSpeed: (chased && slowestSpeed({ monster, player }, goal)) ?? null,
    };
  });
}

export function rankingCsv(rows: readonly Row[]): string {
  const cells = rows.map((row) => {
    // Line ends and tabs are at home in a quoted cell; other control characters are not.
    const name = row.name?.replace(/[^\n\t]+/g, printable);
    return CSV_COLUMNS.map((column) => (column === 'name' ? name : row[column]));
  });
  // A spreadsheet would run a name that starts like a formula, so it gets a ' in front.
  return Papa.unparse([CSV_COLUMNS, ...cells], { newline: '\n', escapeFormulae: /^[=+\-@]/ });
}

interface Column {
  readonly title: string;
  readonly cell: (row: Row) => string | undefined;
  readonly isText?: boolean;
}

// The name is last, so that a long or wide one cannot push the other columns out of line.
const TABLE_COLUMNS: readonly Column[] = [
  { title: 'rank', cell: ({ rank }) => rank?.toString() },
  { title: 'verdict', cell: ({ verdict }) => verdict ?? 'not appeared yet', isText: true },
  { title: 'at', cell: ({ latitude, longitude }) => `${latitude},${longitude}` },
  { title: 'metres', cell: ({ distance }) => distance.toFixed(1) },
  { title: 'appears', cell: ({ appears }) => String(appears) },
  { title: 'vanishes', cell: ({ disappearance }) => String(disappearance) },
  { title: 'arrival', cell: ({ arrival }) => arrival?.toFixed(1) },
  {
    title: 'late',
    cell: percentLate,
  },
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
function percentLate({ arrival, disappearance, exists }: Row): string | undefined {
  if (arrival === null) return undefined;
  const tenths = Math.round(10 * arrival) - 10 * disappearance;
  return `${(Math.sign(tenths) * Math.round(100 * Math.abs(tenths) / exists) / 10).toFixed(1)}%`;
}

export function rankingTable(rows: readonly Row[], goal: Verdict): string {
  if (rows.length === 0) return 'There are no monsters in the list.';
  const columns = TABLE_COLUMNS.map(({ title, cell, isText }, index) => {
    const cells = [title, ...rows.map((row) => cell(row) ?? '-')];
    if (index === TABLE_COLUMNS.length - 1) return cells;
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), 0);
    return cells.map((text) => (isText ? text.padEnd(width) : text.padStart(width)));
  });
  const lines = Array.from(
    { length: 1 + rows.length },
    (_, line) => columns.map((cells) => cells[line]).join('  '),
  );
  return [...lines, '', `speed: the slowest, in metres a minute, that gets "${goal}".`].join('\n');
}
