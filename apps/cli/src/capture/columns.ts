import { escapeControls } from '@proj/common';
import { tableLines } from '@proj/common/table';

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => string | undefined;
  readonly isText?: boolean;
}

/** It goes last, so that one long name cannot widen every line. */
export const MONSTER_COLUMN: Column<{ readonly name?: string | null; readonly number: number }> = {
  title: 'monster',
  cell: ({ name, number }) => escapeControls(name?.replace(/\s+/g, ' ') ?? `#${number}`),
  isText: true,
};

/** The lines of a table, made one at a time because there may be 100,000. */
export function linesOf<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): Iterable<string> {
  return tableLines(columns.map(({ isText }) => (isText ? 'l' : 'r')).join(''), function*() {
    yield columns.map(({ title }) => title);
    for (const row of rows) yield columns.map(({ cell }) => cell(row) ?? '-');
  });
}
