/** Lines with aligned columns. `alignment` has an `l` or an `r` for each. */
export function table(alignment: string, rows: readonly (readonly string[])[]): string {
  const widths = Array.from(
    alignment,
    (_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    alignment[column] === 'r'
      ? cell.padStart(widths[column] ?? 0)
      : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function signed(value: number, decimals: number): string {
  if (!Number.isFinite(value)) return value > 0 ? '+inf' : '-inf';
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : (value > 0 ? '+' : '-') + digits;
}
