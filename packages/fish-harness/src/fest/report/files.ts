import type { FestResult } from '../result.js';
import { indexPage } from './index-page.js';
import { GRADES_FILE, INDEX_PAGE, Links } from './links.js';
import { formatFestCsv } from './table.js';
import { TeamPages } from './team-page.js';

/** One file of a report. */
export interface ReportFile {
  /** `grades.csv`, `index.html` or `team-*.html`. No two differ only in case. */
  readonly name: string;
  /** What it holds, to be saved as UTF-8. */
  readonly text: string;
}

/**
 * Yields the files of a static report, which belong in one folder: the CSV, a page for each team
 * with its failures drawn, and last `index.html`, with the matrix of teams against pairs. Names and
 * programs' output stay text. Each file is made only when it is asked for, since they can be large.
 *
 * @example
 * ```ts
 * import { festReport, runFest } from '@proj/fish-harness/fest';
 *
 * const fest = await runFest('xtree', [], [{ name: 'Blue Ice' }]);
 * const names = Array.from(festReport(fest), ({ name }) => name);
 * console.log(names.join(' ')); // => grades.csv team-blue-ice.html index.html
 * ```
 */
export function* festReport(fest: FestResult): Generator<ReportFile, void> {
  const links = new Links(fest);
  const pages = new TeamPages(fest, links);
  yield { name: GRADES_FILE, text: formatFestCsv(fest) };
  for (const team of fest.teams) {
    yield { name: links.pageOf(team.name), text: pages.pageOf(team) };
  }
  yield { name: INDEX_PAGE, text: indexPage(fest, links) };
}
