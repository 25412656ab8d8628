import { counted, escapeControls } from '@proj/common';
import { table } from '@proj/common/table';
// This build brings its own Buffer, and so runs anywhere.
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { PairStatus } from '../pair.js';
import type { FestResult, TeamResult } from '../result.js';

/** The figures of a team, as every report shows them. */
export const COLUMNS: readonly (readonly [title: string, figure: (team: TeamResult) => number])[] =
  [
    ['pairs', ({ submitted }) => submitted],
    ['accepted', ({ accepted }) => accepted],
    ['passed', ({ passed }) => passed],
    ['failed', ({ failed }) => failed],
    ['caught', ({ caught }) => caught.length],
  ];

const TITLES = COLUMNS.map(([title]) => title);

function cellsOf(team: TeamResult): (string | number)[] {
  return [escapeControls(team.name), ...COLUMNS.map(([, figure]) => figure(team)), team.note];
}

/** Returns the table of teams for people, with a count of the pairs below it. It is safe to print. */
export function formatFestTable(fest: FestResult): string {
  const rows = fest.teams.map((team) => cellsOf(team).map(String));
  const alignment = `l${'r'.repeat(TITLES.length)}l`;
  return `${table(alignment, [['team', ...TITLES], ...rows])}\n\n${countPairs(fest)}`;
}

/** Returns the table of teams as CSV for a grade book. A spreadsheet takes no cell for a formula. */
export function formatFestCsv({ teams }: FestResult): string {
  return stringify([['team', ...TITLES, 'note'], ...teams.map(cellsOf)], {
    escape_formulas: true,
    // Without the mark, Excel takes UTF-8 for its own code page.
    bom: true,
    // Where that is the separator, it could otherwise begin a cell with a formula.
    quoted_match: ';',
  });
}

/** Such as `12 pairs: 10 valid, 2 duplicate.` */
export function countPairs({ pairs }: FestResult): string {
  const tally: Record<PairStatus, number> = {
    valid: 0,
    duplicate: 0,
    'wrong-output': 0,
    'past-course-limits': 0,
    invalid: 0,
    malformed: 0,
    unpaired: 0,
  };
  for (const { status } of pairs) tally[status]++;
  const counts = Object.entries(tally)
    .filter(([status, count]) => count > 0 || status === 'valid')
    .map(([status, count]) => `${count} ${status}`);
  const staff = pairs.filter(({ team }) => team === undefined).length;
  const shared = pairs.filter((pair) => 'sameAs' in pair).length;
  return counted(pairs.length, 'pair')
    + (staff > 0 ? `, with the staff's ${staff}` : '')
    + `: ${counts.join(', ')}.`
    + (shared > 0 ? ` ${shared} of the valid ones repeat another team's input.` : '');
}
