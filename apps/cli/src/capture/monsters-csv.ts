import { MAX_MONSTERS } from '@proj/capture';
import Papa from 'papaparse';
import { CommandError } from '../io/exit.js';
import { placeAfter, START } from '../io/place.js';
import type { Entry, Fault, Listing } from './listing.js';

const REQUIRED = ['latitude', 'longitude', 'appears', 'exists'];
const COLUMNS = [...REQUIRED, 'name'];
const DELIMITERS = [',', ';', '\t'];
const MOST_ROWS_ABOVE_HEADER = 100;

interface Row {
  readonly cells: readonly string[];
  /** The line on which it begins. A quoted cell may run over several. */
  readonly line: number;
  readonly hasBadQuote: boolean;
}

interface Header {
  readonly delimiter: string;
  readonly line: number;
  readonly names: readonly string[];
  readonly missing: readonly string[];
}

/** The rows below the header of a CSV text whose lines end in `\n`. */
export function listCsv(text: string, source: string): Listing {
  const header = findHeader(text, source);
  const { names } = header;
  const entries: Entry[] = [];
  const faults: Fault[] = [];

  forEachRow(text, header.delimiter, ({ cells, line, hasBadQuote }) => {
    // Lists that were joined end to end repeat their header.
    if (
      line <= header.line || names.every((name, index) => name === columnName(cells[index] ?? ''))
    ) return true;
    const filled = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
    if (hasBadQuote) {
      const column = 1
        + cells.findIndex((cell, index) => cell.includes('"') || index === cells.length - 1);
      faults.push({
        line,
        column,
        reason: 'a quoted cell is not closed, or has a quote that is not doubled',
      });
    } else if (filled > names.length) {
      const reason = `the row has more cells than the header; put a cell that holds ${
        JSON.stringify(header.delimiter)
      } in quotes`;
      faults.push({ line, column: filled, reason });
    } else {
      entries.push({
        value: Object.fromEntries(COLUMNS.map((name) => [name, cells[names.indexOf(name)]])),
        placeOf: (field) => ({ line, column: field ? 1 + names.indexOf(field) : 1 }),
      });
    }
    if (entries.length + faults.length <= MAX_MONSTERS) return true;
    throw new CommandError(`${source}line ${line}: the list is past the limit of 100,000 rows`);
  });
  return { entries, faults };
}

/** The first row that names every required column, with whichever delimiter makes it do so. */
function findHeader(text: string, source: string): Header {
  const candidates: Header[] = [];
  for (const delimiter of DELIMITERS) {
    let rows = 0;
    forEachRow(text, delimiter, ({ cells, line }) => {
      const names = cells.map(columnName);
      const missing = REQUIRED.filter((name) => !names.includes(name));
      candidates.push({ delimiter, line, names, missing });
      return missing.length > 0 && ++rows <= MOST_ROWS_ABOVE_HEADER;
    });
  }

  const [best] = candidates.sort((a, b) => a.missing.length - b.missing.length || a.line - b.line);
  if (!best || best.missing.length === REQUIRED.length) {
    throw new CommandError(`${source}found no header row with the columns ${REQUIRED.join(', ')}`);
  }
  const place = `${source}line ${best.line}`;
  if (best.missing.length > 0) {
    throw new CommandError(`${place}: the header has no column named ${best.missing.join(' or ')}`);
  }
  const twice = COLUMNS.find((name) => best.names.indexOf(name) !== best.names.lastIndexOf(name));
  if (twice) throw new CommandError(`${place}: the header has two columns named ${twice}`);
  return best;
}

/** `" Latitude (km)"` is the column `latitude`. */
function columnName(cell: string): string {
  return cell.replace(/\(.*/s, '').trim().toLowerCase();
}

/** Visits each row that is not empty, until `visit` returns false. */
function forEachRow(text: string, delimiter: string, visit: (row: Row) => boolean): void {
  let place = START;
  let offset = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // Its fast mode splits the whole text into lines before the first step.
    fastMode: false,
    step: ({ data: cells, errors, meta }, parser) => {
      const row = { cells, line: place.line, hasBadQuote: errors.length > 0 };
      place = placeAfter(place, text.slice(offset, meta.cursor));
      offset = meta.cursor;
      if (cells.some((cell) => cell.trim() !== '') && !visit(row)) parser.abort();
    },
  });
}
