import { ConfirmingJudge } from './confirming-judge.js';
import { mapInOrder } from './in-order.js';
import type { Mismatch, Program } from './program.js';

/** A test case: an input, and the answer that it should get. */
export interface Pair<Input> {
  /** What a failure is reported under, such as the name of a file. */
  readonly name?: string;
  /** What the program is given. */
  readonly input: Input;
  /** The right answer. */
  readonly expected: unknown;
}

/** A pair that could not be read. It fails in its place, so that nobody overlooks it. */
export interface BadPair {
  /** Tells it from a `Pair`. */
  readonly kind: 'bad-pair';
  /** What the failure is reported under. */
  readonly name?: string;
  /** Why it could not be read. */
  readonly message: string;
}

/** A pair that did not pass, and why. */
export type PairFailure<Input> = (Pair<Input> & Mismatch) | BadPair;

/** How to run a check. */
export interface CheckOptions<Input> {
  /** How many pairs run at once: 1 by default. A failure is then confirmed by running it alone. */
  readonly concurrency?: number;
  /** Is told of each failure as soon as all the pairs before it are done. */
  readonly onFailure?: (failure: PairFailure<Input>) => void;
  /** Ends the check, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** What a check found. */
export interface CheckResult<Input> {
  /** How many pairs passed. */
  readonly passed: number;
  /** The others, in the order of the pairs. */
  readonly failures: readonly PairFailure<Input>[];
}

/**
 * Runs a program on every pair, compares its answers with the expected ones as JSON values, and
 * resolves to what it found. It rejects only with a `FishError` for a bad option, or with the error
 * of a `Runner`, `onFailure` or `signal`.
 *
 * @example
 * ```ts
 * import { checkPairs } from '@proj/fish-harness';
 *
 * const pairs = [{ name: 'a lone tile', input: { position: [0, 0], board: [[1]] }, expected: 0 }];
 * const { failures } = await checkPairs(pairs, ({ board }) => board.flat().length);
 * console.log(failures[0]?.name, failures[0]?.kind); // => a lone tile wrong-answer
 * ```
 */
export async function checkPairs<Input>(
  pairs: Iterable<Pair<Input> | BadPair>,
  program: Program<Input>,
  { concurrency = 1, onFailure, signal }: CheckOptions<Input> = {},
): Promise<CheckResult<Input>> {
  const confirming = new ConfirmingJudge(program, concurrency, signal);
  const verdicts = mapInOrder(pairs, concurrency, async (pair) => {
    if (!('input' in pair)) return pair;
    const mismatch = await confirming.judge(pair.input, pair.expected);
    return mismatch && { ...pair, ...mismatch };
  });

  const failures: PairFailure<Input>[] = [];
  let passed = 0;
  for await (const failure of verdicts) {
    if (failure) {
      failures.push(failure);
      onFailure?.(failure);
    } else passed++;
  }
  return { passed, failures };
}
