import { MONSTER_FIELDS } from '../chase.js';
import { peekRow } from './csv-row.js';
import type { LineReader } from './line-reader.js';
import { type ListProblem, listProblem } from './problems.js';
import { type Column, COLUMNS, matchTitle } from './titles.js';

const DELIMITERS = [',', ';', '\t'];
const MAX_LINES_ABOVE = 1000;

/** Excel's way to name the delimiter. Saving such a file again can quote and pad the line. */
export const SEPARATOR_LINE = /^\s*"?sep=([^"]+?)"?[,;\t ]*$/i;

export interface Header {
  readonly delimiter: string;
  readonly titles: readonly string[];
  /** The index of each column that we know and the file has. */
  readonly columns: ReadonlyMap<string, number>;
  /** The lines before it that are not empty. */
  readonly linesAbove: readonly { readonly line: number; readonly text: string }[];
}

/** A row that may be the header. */
interface Candidate {
  readonly delimiter: string;
  readonly line: number;
  readonly lineCount: number;
  readonly titles: readonly string[];
  readonly missing: readonly string[];
}

/** Reads past the first row that names every required column, with whichever delimiter it does. */
export function readHeader(lines: LineReader): Header | ListProblem {
  const linesAbove = [];
  let delimiters = DELIMITERS;
  let best: Candidate | undefined;

  while (linesAbove.length <= MAX_LINES_ABOVE) {
    while (isEmptyRow(lines.peek())) lines.advance();
    const text = lines.peek();
    if (text === undefined) break;
    const [, named] = SEPARATOR_LINE.exec(text) ?? [];
    if (named) delimiters = [named, ...DELIMITERS];

    for (const delimiter of delimiters) {
      const candidate = candidateAt(lines, delimiter);
      if (candidate.missing.length < (best?.missing ?? MONSTER_FIELDS).length) best = candidate;
    }
    if (best?.missing.length === 0) {
      lines.advance(best.lineCount);
      return headerFrom(best, linesAbove);
    }
    linesAbove.push({ line: lines.line, text });
    lines.advance();
  }

  const reason = best
    ? `the header has no column named ${best.missing.join(' or ')}`
    : `found no header row with the columns ${MONSTER_FIELDS.join(', ')}`;
  return listProblem('bad-header', reason, { line: best?.line ?? 1, column: 1 });
}

function isEmptyRow(text: string | undefined): boolean {
  return text !== undefined && /^[\s,;]*$/.test(text);
}

function candidateAt(lines: LineReader, delimiter: string): Candidate {
  const { cells, lineCount } = peekRow(lines, delimiter);
  const titles = cells.map((cell) => cell.trim());
  const missing = MONSTER_FIELDS.filter((name) => columnsNamed(name, titles).length === 0);
  return { delimiter, line: lines.line, lineCount, titles, missing };
}

function headerFrom(
  { delimiter, line, titles }: Candidate,
  linesAbove: Header['linesAbove'],
): Header | ListProblem {
  const refuse = (index: number, reason: string): ListProblem =>
    listProblem('bad-header', reason, { line, column: index + 1 });

  const columns = new Map<string, number>();
  for (const name of COLUMNS) {
    const found = columnsNamed(name, titles);
    const [index, other] = [found.at(0), found.at(1)];
    if (index === undefined) continue;
    if (other !== undefined) return refuse(other, `the header has two columns named ${name}`);
    if (matchTitle(titles[index] ?? '')?.hasWrongUnit) {
      const reason = `the column ${name} has another unit; places are in km, and times in minutes`;
      return refuse(index, reason);
    }
    columns.set(name, index);
  }
  return { delimiter, titles, columns, linesAbove };
}

/** The indices of the titles that name this column best. */
function columnsNamed(name: Column, titles: readonly string[]): number[] {
  const ranks = titles.map((title) => {
    const match = matchTitle(title);
    return match?.column === name ? match.rank : NaN;
  });
  const best = ranks.reduce((least, rank) => (rank < least ? rank : least), Infinity);
  return ranks.flatMap((rank, index) => (rank === best ? [index] : []));
}
