/** So that text with no line end cannot fill the memory. */
const LONGEST_LINE = 16 * 2 ** 20;

/** Reads arriving text line by line, and can look ahead. Lines may end in LF, CRLF or CR. */
export class LineReader {
  /** The number of the current line, from 1. */
  line = 1;
  /** The number of a line past the limit, before which the text was taken to end. */
  overlongLine: number | undefined;

  private readonly texts: Iterator<string>;
  private lines: string[] = [];
  private current = 0;
  private unfinished = '';
  private isAfterReturn = false;
  private isAtEnd = false;

  constructor(texts: Iterable<string>) {
    this.texts = texts[Symbol.iterator]();
  }

  /** The line this far after the current one, or `undefined` past the end. */
  peek(ahead = 0): string | undefined {
    while (this.current + ahead >= this.lines.length && !this.isAtEnd) this.readMore();
    return this.lines[this.current + ahead];
  }

  advance(count = 1): void {
    this.current += count;
    this.line += count;
  }

  private readMore(): void {
    const next = this.texts.next();
    if (next.done) {
      this.isAtEnd = true;
      this.lines.push(this.unfinished);
    } else if (next.value !== '') {
      this.append(next.value);
    }
  }

  private append(text: string): void {
    const isCutInLineEnd = this.isAfterReturn && text.startsWith('\n');
    this.isAfterReturn = text.endsWith('\r');
    const [first = '', ...rest] = text.slice(isCutInLineEnd ? 1 : 0).split(/\r\n?|\n/);
    const arrived = [this.unfinished + first, ...rest];
    this.unfinished = arrived.pop() ?? '';
    this.lines = this.lines.slice(this.current).concat(arrived);
    this.current = 0;
    if (this.unfinished.length <= LONGEST_LINE) return;
    this.overlongLine = this.line + this.lines.length;
    this.isAtEnd = true;
  }
}
