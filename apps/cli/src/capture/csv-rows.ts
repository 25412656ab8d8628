import { placeAfter, START } from '@proj/input';
import Papa from 'papaparse';

export interface Row {
  readonly cells: readonly string[];
  /** The line on which it begins. A quoted cell may run over several. */
  readonly line: number;
  /** The cell, from 1, whose quotes are broken. Such a row is taken to end with its first line. */
  readonly badQuoteAt?: number;
}

/** Enough for any row, and small enough that a file full of open quotes is still read quickly. */
const LONGEST_ROW = 16_384;

/** The rows that are not empty, of a text whose lines end in `\n`. */
export function* csvRows(text: string, delimiter: string): Generator<Row> {
  const parser = new Papa.Parser({ delimiter, newline: '\n', preview: 1, fastMode: false });
  const parse = (from: number, to: number): Papa.ParseResult<string[]> =>
    parser.parse(text.slice(from, to), 0, false) as Papa.ParseResult<string[]>;

  for (let offset = 0, place = START; offset < text.length;) {
    const lineEnd = text.indexOf('\n', offset) + 1 || text.length;
    let { data: [cells = []], errors, meta } = parse(offset, lineEnd);
    // Only a quote that is still open can carry a row on to the next line.
    if (errors[0]?.code === 'MissingQuotes') {
      const longer = parse(offset, text.indexOf('\n', offset + LONGEST_ROW) + 1 || text.length);
      if (longer.errors.length === 0) ({ data: [cells = []], errors, meta } = longer);
    }

    const { line } = place;
    const [error] = errors;
    const end = error ? lineEnd : offset + meta.cursor;
    if (error) {
      const before = parse(offset, offset + (error.index ?? 1) - 1).data[0]?.length ?? 1;
      yield { cells, line, badQuoteAt: before };
    } else if (cells.some((cell) => cell.trim() !== '')) {
      yield { cells, line };
    }
    place = placeAfter(place, text.slice(offset, end));
    offset = end;
  }
}
