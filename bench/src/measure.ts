/** One line of the report. */
export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly yardstick: string;
  readonly result: string;
}

export interface Benchmark {
  /** Picks it on the command line. */
  readonly name: string;
  readonly run: (seed: number) => Iterable<Row> | AsyncIterable<Row>;
}

export function timed<T>(work: () => T): { value: T; milliseconds: number } {
  const start = performance.now();
  const value = work();
  return { value, milliseconds: performance.now() - start };
}

export async function timedAsync<T>(
  work: () => Promise<T>,
): Promise<{ value: T; milliseconds: number }> {
  const start = performance.now();
  const value = await work();
  return { value, milliseconds: performance.now() - start };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${figure(milliseconds)} ms` : `${figure(milliseconds / 1000)} s`;
}
