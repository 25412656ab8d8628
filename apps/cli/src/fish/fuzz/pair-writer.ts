import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cannot } from '../../io/exit.js';
import { findPairs } from '../check/pairs.js';

/** Adds test pairs to a folder, numbered on from those that it has. Returns each input's path. */
export function pairWriter(folder: string): (input: unknown, output: unknown) => string {
  const writing = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw cannot(`write test pairs in ${folder}`, error);
    }
  };
  writing(() => mkdirSync(folder, { recursive: true }));
  let last = findPairs(folder)
    .filter(({ input }) => input === join(folder, basename(input)))
    .reduce(
      (most, { input }) => Math.max(most, Number(/^\d{1,15}(?=-)/.exec(basename(input)) ?? 0)),
      0,
    );

  return (input, output) => {
    const stem = join(folder, String(++last));
    writing(() => {
      writeFileSync(`${stem}-in.json`, `${JSON.stringify(input)}\n`, { flag: 'wx' });
      writeFileSync(`${stem}-out.json`, `${JSON.stringify(output)}\n`, { flag: 'wx' });
    });
    return `${stem}-in.json`;
  };
}
