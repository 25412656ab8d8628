import { compareAnswers } from '@proj/fish-harness';
import { InputError } from '@proj/input';
import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeNewFiles } from '@proj/common/node';
import { cannot, orError } from '../../io/exit.js';
import { readText } from '../../io/text.js';
import { findPairs } from './find.js';
import { jsonValuesIn } from './json-values.js';

/** A folder to add test pairs to, numbered on from those that it has. */
export class PairFolder {
  /** The input of each file that it had at the start. */
  readonly inputs = new Map<string, unknown>();
  private lastNumber = 0;

  constructor(private readonly folder: string) {
    this.writing(() => mkdirSync(folder, { recursive: true }));
    for (const { input: file } of findPairs(folder)) {
      if (file !== join(folder, basename(file))) continue;
      const number = Number(/^\d{1,15}(?=-)/.exec(basename(file)) ?? 0);
      this.lastNumber = Math.max(this.lastNumber, number);
      const values = orError(() => jsonValuesIn(readText(file)));
      if (!(values instanceof InputError) && values.length === 1) this.inputs.set(file, values[0]);
    }
  }

  /** The file that already held this input, if one did. */
  find(input: unknown): string | undefined {
    return [...this.inputs].find(([, known]) => !compareAnswers(known, input))?.[0];
  }

  /** Returns the new input file. */
  add(input: unknown, expected: unknown): string {
    const stem = join(this.folder, String(++this.lastNumber));
    this.writing(() => {
      writeNewFiles([
        [`${stem}-in.json`, `${JSON.stringify(input)}\n`],
        [`${stem}-out.json`, `${JSON.stringify(expected)}\n`],
      ]);
    });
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
