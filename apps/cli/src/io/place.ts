/** A place in a text, counted from 1 as editors do. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

export const START: Place = { line: 1, column: 1 };

/** The place just after `text`, if it begins at `start`. */
export function placeAfter(start: Place, text: string): Place {
  let { line, column } = start;
  let lineStart = 0;
  for (const lineEnd of text.matchAll(/\r\n?|\n/g)) {
    line++;
    column = 1;
    lineStart = lineEnd.index + lineEnd[0].length;
  }
  return { line, column: column + text.length - lineStart };
}
