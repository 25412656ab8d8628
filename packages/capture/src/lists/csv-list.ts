import { quote } from '@proj/common';
import { MONSTER_FIELDS } from '../chase.js';
import type { ProblemCode } from '../problem.js';
import { type Header, readHeader, SEPARATOR_LINE } from './csv-header.js';
import { parseRow, peekRow, type Row } from './csv-row.js';
import { LineReader } from './line-reader.js';
import { ListBuilder } from './list-builder.js';
import { type ListResult, refusal } from './problems.js';

interface LayoutProblem {
  readonly code: ProblemCode;
  readonly column: number;
  readonly reason: string;
}

export function parseCsvList(texts: Iterable<string>): ListResult {
  const lines = new LineReader(texts);
  const header = readHeader(lines);
  const result = 'code' in header
    ? refusal(header.code, header.reason, header)
    : readRows(lines, header);
  if (lines.overlongLine === undefined) return result;
  const place = { line: lines.overlongLine, column: 1 };
  return refusal('past-limit', 'the line is past the limit of 16 MiB', place);
}

function readRows(lines: LineReader, header: Header): ListResult {
  const list = new ListBuilder();
  for (const { line, text } of header.linesAbove) {
    if (!looksLikeMonster(parseRow([text], header.delimiter).cells, header)) continue;
    list.addBrokenRow('wrong-shape', 'this monster is above the header', { line, column: 1 });
  }

  while (lines.peek() !== undefined && !list.isPastLimit()) {
    const row = peekRow(lines, header.delimiter);
    const isSkipped = SEPARATOR_LINE.test(lines.peek() ?? '') || isEmptyOrHeader(row, header);
    if (!isSkipped) addRow(list, row, lines.line, header);
    lines.advance(row.lineCount);
  }
  return list.result();
}

/** Lists that were joined end to end repeat their header. */
function isEmptyOrHeader({ cells, badQuoteAt }: Row, { titles }: Header): boolean {
  if (badQuoteAt !== undefined) return false;
  const isTitle = (cell: string, at: number): boolean =>
    cell.trim().toLowerCase() === (titles[at] ?? '').toLowerCase();
  return cells.every(isEmpty) || cells.every(isTitle);
}

function addRow(list: ListBuilder, row: Row, line: number, header: Header): void {
  const layout = layoutProblemOf(row, header);
  if (layout) {
    list.addBrokenRow(layout.code, layout.reason, { line, column: layout.column });
    return;
  }
  const { columns, titles } = header;
  const read = new Set(columns.values());
  const unread = row.cells
    .map((
      cell,
      at,
    ) => ((titles[at] ?? '') === '' && !isEmpty(cell) ? `column ${at + 1}` : titles[at]))
    .filter((title, at): title is string => !!title && !read.has(at));
  const fields = Array.from(columns, ([name, index]) => [name, detached(row.cells[index])]);
  list.addRow(Object.fromEntries(fields), unread, (field = '') => ({
    line,
    column: 1 + (columns.get(field) ?? 0),
  }));
}

/** Each of these could otherwise lose a monster unseen. */
function layoutProblemOf({ cells, badQuoteAt }: Row, header: Header): LayoutProblem | undefined {
  const { delimiter, titles } = header;
  if (badQuoteAt !== undefined) {
    const reason = 'a quoted cell is not closed, or has a quote that is not doubled';
    return { code: 'broken-syntax', column: badQuoteAt, reason };
  }

  const joining = cells.findIndex((cell) => holdsMonster(cell, header));
  if (joining >= 0) {
    const reason = 'a stray quote joins this row to the ones below';
    return { code: 'broken-syntax', column: joining + 1, reason };
  }

  const filled = cells.findLastIndex((cell) => !isEmpty(cell)) + 1;
  if (filled <= titles.length) return undefined;
  const advice = `put a cell that holds ${quote(delimiter)} in quotes`;
  const reason = `the row has more cells than the header; ${advice}`;
  return { code: 'wrong-shape', column: filled, reason };
}

/** Whether a line of this cell is a monster's row, with its cells counted from either end. */
function holdsMonster(cell: string, header: Header): boolean {
  if (!cell.includes('\n')) return false;
  return cell.split('\n').some((line) => {
    const cells = line.split(header.delimiter);
    const lastCells = cells.slice(-header.titles.length);
    return looksLikeMonster(cells, header) || looksLikeMonster(lastCells, header);
  });
}

function looksLikeMonster(cells: readonly string[], { columns }: Header): boolean {
  return MONSTER_FIELDS.every((name) => /^\s*\d/.test(cells[columns.get(name) ?? 0] ?? ''));
}

function isEmpty(cell: string): boolean {
  return cell.trim() === '';
}

/** A copy of a cell. The cell itself is a view of the text around it, and would keep that alive. */
function detached(cell = ''): unknown {
  return JSON.parse(JSON.stringify(cell));
}
