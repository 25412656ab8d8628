import { escapeControls } from '@proj/common';

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => string | undefined;
  readonly isText?: boolean;
}

/** It goes last, so that a long or wide name cannot push the other columns out of line. */
export const MONSTER_COLUMN: Column<{ readonly name?: string | null; readonly number: number }> = {
  title: 'monster',
  cell: ({ name, number }) => escapeControls(name?.replace(/\s+/g, ' ') ?? `#${number}`),
  isText: true,
};

/** The lines of a table, made one at a time because there may be 100,000. */
export function* tableLines<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): Generator<string> {
  const widthOf = ({ title, cell }: Column<Row>): number =>
    rows.reduce((widest, row) => Math.max(widest, cell(row)?.length ?? 0), title.length);
  const sized = columns.map((column) => ({
    ...column,
    width: column === columns.at(-1) ? 0 : widthOf(column),
  }));
  const lineOf = (textOf: (column: Column<Row>) => string): string =>
    sized.map((column) => {
      const text = textOf(column);
      return column.isText ? text.padEnd(column.width) : text.padStart(column.width);
    }).join('  ');

  yield lineOf(({ title }) => title);
  for (const row of rows) yield lineOf(({ cell }) => cell(row) ?? '-');
}
