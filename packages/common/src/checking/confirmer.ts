import { ReadWriteLock } from './read-write-lock.js';

/** Runs a program once, and resolves to what went wrong, if anything did. */
type Attempt<Failure> = () => Promise<Failure | undefined>;

/**
 * Tests a program that may be running beside itself. That can fail a correct one, as when it writes
 * to a fixed file or is short of a core, so a failure counts only if it happens alone too.
 */
export class Confirmer {
  private readonly lock = new ReadWriteLock();
  private mayOverlap: boolean;

  constructor(concurrency: number) {
    this.mayOverlap = concurrency > 1;
  }

  /** `isKnown` picks the failures that have already been seen alone. */
  async confirm<Failure>(
    attempt: Attempt<Failure>,
    isKnown: (failure: Failure) => boolean = () => false,
  ): Promise<Failure | undefined> {
    if (!this.mayOverlap) return this.alone(attempt);
    const first = await this.lock.shared(attempt);
    if (first === undefined || isKnown(first)) return first;
    const second = await this.alone(attempt);
    if (second === undefined) this.mayOverlap = false;
    return second;
  }

  alone<Failure>(attempt: Attempt<Failure>): Promise<Failure | undefined> {
    return this.lock.exclusive(attempt);
  }
}
