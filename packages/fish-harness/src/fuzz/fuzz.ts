import type { Harness } from '@proj/fish-core/harness';
import { requireWhole } from '@proj/fish-core/problems';
import fc from 'fast-check';
import { answerQuestion } from '../answer.js';
import { explainQuestion, type Explanation } from '../explain.js';
import { mapInOrder } from '../in-order.js';
import { judge, type Mismatch, type Program } from '../program.js';
import type { Inputs, Question } from '../question.js';
import { arbitraryInput, type GeneratorOptions, sample } from './inputs.js';

/** How to fuzz a program. */
export interface FuzzOptions<H extends Harness = Harness> extends GeneratorOptions<H> {
  /** How many inputs to try: 500 by default. */
  readonly cases?: number;
  /** How many inputs run at once: 1 by default. The result does not depend on it. */
  readonly concurrency?: number;
  /** Asked around each run of the program. Return true to end with what has been found so far. */
  readonly shouldStop?: () => boolean;
  /** Is told after each case that passes, and once more when shrinking begins. */
  readonly onProgress?: (
    progress: { readonly passed: number; readonly isShrinking: boolean },
  ) => void;
}

/** The smallest input that was found on which the program fails, and how it fails there. */
export type FuzzFailure<H extends Harness = Harness> = Question<H> & Mismatch & {
  /** Why the right answer is right. */
  readonly explanation: Explanation<H>;
  /** False if shrinking was cut short, so that a smaller input may fail too. */
  readonly isFullyShrunk: boolean;
};

/** What fuzzing found. */
export interface FuzzResult<H extends Harness = Harness> {
  /** How many cases passed before the first that failed. */
  readonly passed: number;
  /** Absent if no case failed. */
  readonly failure?: FuzzFailure<H>;
}

/**
 * Compares a program with a harness on generated inputs. At the first failure it shrinks the input,
 * for as long as the failure stays of the same kind, and resolves to what it found. It rejects only
 * with a `FishError` for a bad option, or with the error of a `Runner` or of `answer`.
 *
 * @example
 * ```ts
 * import { fuzz } from '@proj/fish-harness/fuzz';
 *
 * const { failure } = await fuzz('xtree', () => false);
 * console.log(failure?.kind, failure?.actual); // => wrong-answer false
 * ```
 */
export async function fuzz<H extends Harness>(
  harness: H,
  program: Program<Inputs[H]>,
  options: FuzzOptions<H> = {},
): Promise<FuzzResult<H>> {
  return new Fuzzer(harness, program, options).run();
}

interface Counterexample<Input> {
  readonly input: Input;
  readonly mismatch: Mismatch;
}

type Verdict<Input> = Counterexample<Input> | 'passed' | 'untried';

class Fuzzer<H extends Harness> {
  private readonly inputs: fc.Arbitrary<Inputs[H]>;
  private passed = 0;
  private isFullyShrunk = true;

  constructor(
    private readonly harness: H,
    private readonly program: Program<Inputs[H]>,
    private readonly options: FuzzOptions<H>,
  ) {
    this.inputs = arbitraryInput(harness, options);
  }

  async run(): Promise<FuzzResult<H>> {
    const first = await this.search();
    if (!first) return { passed: this.passed };
    this.options.onProgress?.({ passed: this.passed, isShrinking: true });
    const { input, mismatch } = await this.shrink(first);
    const question: Question<H> = { harness: this.harness, input };
    const explanation = await explainQuestion<H>(question);
    const { passed, isFullyShrunk } = this;
    return { passed, failure: { ...question, ...mismatch, explanation, isFullyShrunk } };
  }

  /** Runs cases side by side, and yet always finds the first that fails. */
  private async search(): Promise<Counterexample<Inputs[H]> | undefined> {
    const { cases = 500, seed = 1, concurrency = 1, onProgress } = this.options;
    requireWhole('cases', cases, 1);
    // Once a case has not passed, no other is begun.
    let isOver = false;
    const verdicts = mapInOrder(sample(this.inputs, cases, seed), concurrency, async (input) => {
      let verdict: Verdict<Inputs[H]> = 'untried';
      try {
        return isOver ? verdict : verdict = await this.try(input);
      } finally {
        isOver ||= verdict !== 'passed';
      }
    });
    for await (const verdict of verdicts) {
      if (verdict !== 'passed') return verdict === 'untried' ? undefined : verdict;
      const passed = ++this.passed;
      onProgress?.({ passed, isShrinking: false });
    }
    return undefined;
  }

  private async shrink(first: Counterexample<Inputs[H]>): Promise<Counterexample<Inputs[H]>> {
    let smallest = first;
    const passes = async (input: Inputs[H]): Promise<boolean> => {
      if (input === first.input) return false;
      // A failure in hand is worth more than an error on the way to a smaller one.
      const verdict = await this.try(input).catch(() => 'untried' as const);
      if (verdict === 'untried') this.isFullyShrunk = false;
      // Another kind of failure is likely to be another bug.
      if (typeof verdict === 'string' || verdict.mismatch.kind !== first.mismatch.kind) return true;
      smallest = verdict;
      return false;
    };
    await fc.check(fc.asyncProperty(this.inputs, passes), {
      examples: [[first.input]],
      numRuns: 1,
      // Whatever the caller has set for its own properties.
      endOnFailure: false,
    });
    return smallest;
  }

  private async try(input: Inputs[H]): Promise<Verdict<Inputs[H]>> {
    const { answer = answerQuestion<H>, shouldStop } = this.options;
    if (shouldStop?.()) return 'untried';
    const expected = await answer({ harness: this.harness, input });
    const judging = judge(this.program, input, expected);
    await Promise.allSettled([judging]);
    // Whoever stops the fuzzing may have ended the program too, which is not the program's fault.
    if (shouldStop?.()) return 'untried';
    const mismatch = await judging;
    return mismatch ? { input, mismatch } : 'passed';
  }
}
