import { InputError } from '@proj/input';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cannot } from '../../io/exit.js';
import { readText } from '../../io/text.js';
import { canonical, jsonValuesIn, orError } from '../check/judge.js';
import { findPairs } from '../check/pairs.js';

/** Adds test pairs to a folder, numbered on from those that it has. */
export class PairWriter {
  /** The file of each input. */
  private readonly files = new Map<string, string>();
  private last = 0;

  constructor(private readonly folder: string) {
    this.writing(() => mkdirSync(folder, { recursive: true }));
    for (
      const { input: file } of findPairs(folder).filter(({ input }) =>
        input === join(folder, basename(input))
      )
    ) {
      this.last = Math.max(this.last, Number(/^\d{1,15}(?=-)/.exec(basename(file)) ?? 0));
      const values = orError(() => jsonValuesIn(readText(file), ''));
      if (!(values instanceof InputError)) this.files.set(canonical(values), file);
    }
  }

  has(input: unknown): boolean {
    return this.files.has(canonical([input]));
  }

  /** The file that holds the input, which is an old one if the folder had it already. */
  write(input: unknown, output: unknown): string {
    const known = this.files.get(canonical([input]));
    if (known) return known;
    const stem = join(this.folder, String(++this.last));
    this.writing(() => {
      writeFileSync(`${stem}-in.json`, `${JSON.stringify(input)}\n`, { flag: 'wx' });
      writeFileSync(`${stem}-out.json`, `${JSON.stringify(output)}\n`, { flag: 'wx' });
    });
    this.files.set(canonical([input]), `${stem}-in.json`);
    return `${stem}-in.json`;
  }

  private writing(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      throw cannot(`write test pairs in ${this.folder}`, error);
    }
  }
}
