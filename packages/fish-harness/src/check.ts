import { Confirmer, mapInOrder, type TestResult } from '@proj/common/checking';
import { requireWhole } from '@proj/common/fish';
import { judge, type Mismatch, type Program } from './program.js';
import { formatMismatch } from './report/mismatch.js';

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
  requireWhole('concurrency', concurrency, 1);
  const confirmer = new Confirmer(concurrency);
  const verdicts = mapInOrder(pairs, concurrency, async (pair) => {
    if (!('input' in pair)) return pair;
    const mismatch = await confirmer.confirm(() =>
      judge(program, pair.input, pair.expected, signal)
    );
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

/**
 * Returns each pair of a check as a test, for `formatJunit` or `formatGradescope`. `failures` are
 * those that `checkPairs` found in these pairs, and `describe` words the details of one.
 */
export function testResultsOf<Input>(
  pairs: Iterable<Pair<Input> | BadPair>,
  failures: readonly PairFailure<Input>[],
  describe: (failure: PairFailure<Input>) => string = describeFailure,
): TestResult[] {
  let next = 0;
  return Array.from(pairs, (pair, index) => {
    const name = pair.name ?? `pair ${index + 1}`;
    const failure = failures[next];
    const isIts = failure
      && Object.entries(pair).every(([key, value]) => Reflect.get(failure, key) === value);
    if (!isIts) return { name };
    next++;
    const { kind, message } = failure;
    return { name, failure: { kind, message, details: describe(failure) } };
  });
}

function describeFailure(failure: PairFailure<unknown>): string {
  const { kind, message } = failure;
  return kind === 'bad-pair' ? message : `${message}\n${formatMismatch(failure)}`;
}
