/** A place in a text, counted from 1 as editors do. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

export const START: Place = { line: 1, column: 1 };

const LINE_END = /\r\n?|\n/g;

/** The place just after `text`, if it begins at `start`. */
export function placeAfter(start: Place, text: string): Place {
  let { line, column } = start;
  let lineStart = 0;
  for (const lineEnd of text.matchAll(LINE_END)) {
    line++;
    column = 1;
    lineStart = lineEnd.index + lineEnd[0].length;
  }
  return { line, column: column + text.length - lineStart };
}

/** Converts between offsets and places in one text, in any order. */
export class LineIndex {
  private readonly starts = [0];

  constructor(text: string) {
    for (const end of text.matchAll(LINE_END)) this.starts.push(end.index + end[0].length);
  }

  offsetOf({ line, column }: Place): number {
    return (this.starts[line - 1] ?? 0) + column - 1;
  }

  placeOf(offset: number): Place {
    let [line, last] = [1, this.starts.length];
    while (line < last) {
      const middle = Math.ceil((line + last) / 2);
      if (this.offsetOf({ line: middle, column: 1 }) <= offset) line = middle;
      else last = middle - 1;
    }
    return { line, column: 1 + offset - this.offsetOf({ line, column: 1 }) };
  }
}
