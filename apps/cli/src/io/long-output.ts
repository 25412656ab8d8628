// Prints long answers bit by bit. As one string, each would be in memory several times over.
import { jsonLine } from '@proj/common';
import { printPart } from './output.js';

const BATCH_LENGTH = 64 * 1024;

export function printLines(lines: Iterable<string>): void {
  printBatched(lines, (line) => `${line}\n`);
}

/** Prints what `printJson` would. */
export function printJsonArray(items: readonly unknown[]): void {
  printPart('[');
  printBatched(items.entries(), ([index, item]) => (index > 0 ? ',' : '') + jsonLine(item));
  printPart(']\n');
}

function printBatched<T>(items: Iterable<T>, format: (item: T) => string): void {
  let batch = '';
  for (const item of items) {
    batch += format(item);
    if (batch.length < BATCH_LENGTH) continue;
    printPart(batch);
    batch = '';
  }
  printPart(batch);
}
