import { CommandError } from '../io/exit.js';
import { csvRows } from './csv-rows.js';

export const REQUIRED = ['latitude', 'longitude', 'appears', 'exists'];
const COLUMNS = [...REQUIRED, 'name'];
const DELIMITERS = [',', ';', '\t'];
const MOST_ROWS_ABOVE_HEADER = 100;

/** Units that would make the numbers mean something else. */
const WRONG_UNIT = /[([]\s*(s|secs?|seconds?|h|hrs?|hours?|days?|mi|miles?|deg|degrees?|°)\s*[)\]]/;

export interface Header {
  readonly delimiter: string;
  readonly line: number;
  /** Trimmed and in lower case. */
  readonly titles: readonly string[];
  /** The index of each column that we know and the file has. */
  readonly columns: ReadonlyMap<string, number>;
}

export function titlesOf(cells: readonly string[]): string[] {
  return cells.map((cell) => cell.trim().toLowerCase());
}

/** The first row that names every required column, with whichever delimiter makes it do so. */
export function findHeader(text: string, source: string): Header {
  const candidates = DELIMITERS.flatMap((delimiter) => candidatesFor(text, delimiter));
  const [best] = candidates.sort((a, b) => a.missing.length - b.missing.length || a.line - b.line);
  if (!best || best.missing.length === REQUIRED.length) {
    throw new CommandError(`${source}found no header row with the columns ${REQUIRED.join(', ')}`);
  }

  const { delimiter, line, titles, missing } = best;
  const refuse = (cause: string): CommandError =>
    new CommandError(`${source}line ${line}: ${cause}`);
  if (missing.length > 0) throw refuse(`the header has no column named ${missing.join(' or ')}`);

  const columns = new Map<string, number>();
  for (const name of COLUMNS) {
    const [index, other] = columnsNamed(name, titles);
    if (index === undefined) continue;
    if (other !== undefined) throw refuse(`the header has two columns named ${name}`);
    if (REQUIRED.includes(name) && WRONG_UNIT.test(titles[index] ?? '')) {
      throw refuse(`the column ${name} has another unit; places are in km, and times in minutes`);
    }
    columns.set(name, index);
  }
  return { delimiter, line, titles, columns };
}

function candidatesFor(
  text: string,
  delimiter: string,
): (Omit<Header, 'columns'> & { missing: string[] })[] {
  const candidates = [];
  for (const { cells, line } of csvRows(text, delimiter)) {
    const titles = titlesOf(cells);
    const missing = REQUIRED.filter((name) => columnsNamed(name, titles).length === 0);
    candidates.push({ delimiter, line, titles, missing });
    if (missing.length === 0 || candidates.length > MOST_ROWS_ABOVE_HEADER) break;
  }
  return candidates;
}

/** The columns with exactly this title, or else those that add a unit, as in `latitude (km)`. */
function columnsNamed(name: string, titles: readonly string[]): number[] {
  const where = (isMatch: (title: string) => boolean): number[] =>
    titles.flatMap((title, index) => (isMatch(title) ? [index] : []));
  const exact = where((title) => title === name);
  return exact.length > 0 ? exact : where((title) => title.replace(/\s*[([].*/s, '') === name);
}
