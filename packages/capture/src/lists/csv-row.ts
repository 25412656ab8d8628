// This build brings its own Buffer, and so runs anywhere.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import type { LineReader } from './line-reader.js';

export interface Row {
  readonly cells: readonly string[];
  /** A quoted cell may run over several lines. */
  readonly lineCount: number;
  /** The cell, from 1, whose quotes are broken. Such a row is taken to end with its first line. */
  readonly badQuoteAt?: number;
  /** Whether the trouble is only that the quote is still open at the end. */
  readonly isOpen?: boolean;
}

/** How far to look for a closing quote. A file full of open quotes must still be read quickly. */
const LONGEST_QUOTED_TEXT = 16_384;

const encoder = new TextEncoder();

/** The row that begins on the current line. Each is parsed alone, so a bad one hides no other. */
export function peekRow(lines: LineReader, delimiter: string): Row {
  const row = parseRow([lines.peek() ?? ''], delimiter);
  const longer = row.isOpen ? linesUntilClosingQuote(lines) : undefined;
  const joined = longer && parseRow(longer, delimiter);
  return joined && joined.badQuoteAt === undefined ? joined : row;
}

/** The one row that these lines hold. */
export function parseRow(lines: readonly string[], delimiter: string): Row {
  const text = lines.join('\n');
  // Most rows have no quote, and splitting is several times as fast as parsing.
  if (!text.includes('"')) return { cells: text.split(delimiter), lineCount: 1 };
  try {
    const [cells = [], ...others] = parse(
      encoder.encode(withoutWideSpacesAfterQuotes(text, delimiter)),
      {
        delimiter,
        record_delimiter: '\n',
        trim: true,
        // A quote inside a cell, as in `6" tall`, is only a character.
        relax_quotes: true,
      },
    );
    if (others.length === 0) return { cells, lineCount: lines.length };
    return { cells: [], lineCount: 1, badQuoteAt: cells.length };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const isOpen = error.code === 'CSV_QUOTE_NOT_CLOSED';
    return { cells: [], lineCount: 1, badQuoteAt: Number(error.index) + 1, isOpen };
  }
}

/** The parser trims a no-break space and its like everywhere but after a closing quote. */
function withoutWideSpacesAfterQuotes(text: string, delimiter: string): string {
  return text.replace(/(?<=[^"]")\p{Zs}+/gu, (spaces, at: number) => {
    const end = at + spaces.length;
    const endsCell = end === text.length || text.startsWith(delimiter, end);
    return endsCell && !spaces.includes(delimiter) ? '' : spaces;
  });
}

/** The current line and those after it, up to the first that has a quote with no partner. */
function linesUntilClosingQuote(lines: LineReader): string[] | undefined {
  const taken = [lines.peek() ?? ''];
  for (let length = 0; length <= LONGEST_QUOTED_TEXT;) {
    const line = lines.peek(taken.length);
    if (line === undefined) break;
    taken.push(line);
    if (line.split('"').length % 2 === 0) return taken;
    length += line.length + 1;
  }
  return undefined;
}
