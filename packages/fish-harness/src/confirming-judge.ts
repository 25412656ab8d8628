import { judge, type Mismatch, type Program } from './program.js';
import { ReadWriteLock } from './read-write-lock.js';

/**
 * Judges a program that may be running beside itself. That can fail a correct one, as when it writes
 * to a fixed file or is short of a core, so a failure counts only if it happens alone too.
 */
export class ConfirmingJudge<Input> {
  private readonly lock = new ReadWriteLock();
  private mayOverlap: boolean;

  constructor(
    private readonly program: Program<Input>,
    concurrency: number,
    private readonly signal?: AbortSignal,
  ) {
    this.mayOverlap = concurrency > 1;
  }

  async judge(input: Input, expected: unknown): Promise<Mismatch | undefined> {
    if (!this.mayOverlap) return this.judgeAlone(input, expected);
    if (!await this.lock.shared(() => judge(this.program, input, expected, this.signal))) {
      return undefined;
    }
    const mismatch = await this.judgeAlone(input, expected);
    if (!mismatch) this.mayOverlap = false;
    return mismatch;
  }

  judgeAlone(input: Input, expected: unknown): Promise<Mismatch | undefined> {
    return this.lock.exclusive(() => judge(this.program, input, expected, this.signal));
  }
}
