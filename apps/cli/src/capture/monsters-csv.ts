import { MAX_MONSTERS } from '@proj/capture';
import { CommandError } from '../io/exit.js';
import { findHeader, type Header, REQUIRED, titlesOf } from './csv-header.js';
import { csvRows, type Row } from './csv-rows.js';
import type { Entry, Fault, Listing } from './listing.js';

/** The rows below the header of a CSV text whose lines end in `\n`. */
export function listCsv(text: string, source: string): Listing {
  const header = findHeader(text, source);
  const entries: Entry[] = [];
  const faults: Fault[] = [];

  for (const row of csvRows(text, header.delimiter)) {
    const { cells, line } = row;
    // Lists that were joined end to end repeat their header.
    if (
      titlesOf(cells).every((title, index) => title === (header.titles[index] ?? ''))
      && !row.badQuoteAt
    ) continue;
    if (line < header.line && !looksLikeMonster(cells, header)) continue;

    const fault = faultOf(row, header);
    if (fault) faults.push({ line, ...fault });
    else entries.push(entryOf(row, header));
    if (entries.length + faults.length > MAX_MONSTERS) {
      throw new CommandError(`${source}line ${line}: the list is past the limit of 100,000 rows`);
    }
  }
  return { entries, faults };
}

function entryOf({ cells, line }: Row, { columns }: Header): Entry {
  return {
    value: Object.fromEntries([...columns].map(([name, index]) => [name, cells[index]])),
    placeOf: (field) => ({ line, column: 1 + (columns.get(field ?? '') ?? 0) }),
  };
}

/** What is wrong with the layout of a row. Each of these could otherwise lose a monster unseen. */
function faultOf(
  { cells, line, badQuoteAt }: Row,
  header: Header,
): Omit<Fault, 'line'> | undefined {
  const { delimiter, titles } = header;
  if (line < header.line) return { column: 1, reason: 'this monster is above the header' };
  if (badQuoteAt) {
    return {
      column: badQuoteAt,
      reason: 'a quoted cell is not closed, or has a quote that is not doubled',
    };
  }
  const swallower = cells.findIndex((cell) =>
    cell.includes('\n')
    && cell.split('\n').some((inner) => looksLikeMonster(inner.split(delimiter), header))
  );
  if (swallower >= 0) {
    return { column: 1 + swallower, reason: 'a stray quote joins this row to the ones below' };
  }
  const filled = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (filled <= titles.length) return undefined;
  const reason = `the row has more cells than the header; put a cell that holds ${
    JSON.stringify(delimiter)
  } in quotes`;
  return { column: filled, reason };
}

function looksLikeMonster(cells: readonly string[], { columns }: Header): boolean {
  return REQUIRED.every((name) => /^\s*\d/.test(cells[columns.get(name) ?? 0] ?? ''));
}
