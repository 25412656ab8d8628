// Not string-width, which takes ten times as long to load.
import widthOf from 'fast-string-width';

type Cells = readonly string[];

/** Lines with aligned columns. `alignment` has an `l` or an `r` for each. */
export function table(alignment: string, rows: readonly Cells[]): string {
  return [...tableLines(alignment, () => rows)].join('\n');
}

/** The lines of `table`, for more rows than should be held at once. It goes through them twice. */
export function* tableLines(alignment: string, rows: () => Iterable<Cells>): Generator<string> {
  // Text in the last column needs no padding, however long it is.
  const widths = Array.from(alignment.replace(/l$/, ''), () => 0);
  for (const row of rows()) {
    widths.forEach((widest, column) =>
      widths[column] = Math.max(widest, widthOf(row[column] ?? ''))
    );
  }
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell)));
    return alignment[column] === 'r' ? space + cell : cell + space;
  };
  for (const row of rows()) yield row.map(pad).join('  ').trimEnd();
}
