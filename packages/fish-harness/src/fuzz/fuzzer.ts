import { Confirmer, mapInOrder } from '@proj/common/checking';
import { requireWhole } from '@proj/common/fish';
import fc from 'fast-check';
import { answerQuestion, explainQuestion, type Explanation } from '../answer.js';
import type { Harness } from '../harnesses/identify.js';
import { judge, type Mismatch, type Program } from '../program.js';
import type { HarnessInputs, Question } from '../question.js';
import { arbitraryInput, type GeneratorOptions, sample } from './inputs.js';

/** How to fuzz a program. */
export interface FuzzOptions<H extends Harness = Harness> extends GeneratorOptions<H> {
  /** How many inputs to try: 500 by default. */
  readonly cases?: number;
  /** How many inputs run at once: 1 by default. A failure is then confirmed by running it alone. */
  readonly concurrency?: number;
  /** Asked around each run of the program. Return true to end with what has been found so far. */
  readonly shouldStop?: () => boolean;
  /** Ends the fuzzing, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Is told after each case, and once more whenever the shrinking of a failure begins. */
  readonly onProgress?: (
    progress: { readonly passed: number; readonly failed: number; readonly isShrinking: boolean },
  ) => void;
}

/** The smallest input that was found on which the program fails, and how it fails there. */
export type FuzzFailure<H extends Harness = Harness> = Question<H> & Mismatch & {
  /** Why the right answer is right. */
  readonly explanation: Explanation<H>;
  /** False if shrinking was cut short, so that a smaller input may fail too. */
  readonly isFullyShrunk: boolean;
};

export interface Counterexample<Input> {
  readonly input: Input;
  readonly mismatch: Mismatch;
}

type Verdict<Input> = Counterexample<Input> | 'passed' | 'untried';

export class Fuzzer<H extends Harness> {
  passed = 0;
  failed = 0;
  private readonly inputs: fc.Arbitrary<HarnessInputs[H]>;
  private readonly confirmer: Confirmer;

  constructor(
    private readonly harness: H,
    private readonly program: Program<HarnessInputs[H]>,
    private readonly options: FuzzOptions<H>,
  ) {
    this.inputs = arbitraryInput(harness, options);
    // A lone case runs beside nothing, so its failure needs no second run.
    this.confirmer = new Confirmer(options.cases === 1 ? 1 : options.concurrency ?? 1);
  }

  /** Runs cases side by side, and yet always yields those that fail in their order. */
  async *search(
    { endsAtFailure }: { readonly endsAtFailure: boolean },
  ): AsyncGenerator<Counterexample<HarnessInputs[H]>, void> {
    const { cases = 500, seed = 1, concurrency = 1 } = this.options;
    requireWhole('cases', cases, 1);
    requireWhole('concurrency', concurrency, 1);
    // Once a case has ended the search, no other is begun.
    let isOver = false;
    const verdicts = mapInOrder(sample(this.inputs, cases, seed), concurrency, async (input) => {
      let verdict: Verdict<HarnessInputs[H]> = 'untried';
      try {
        return isOver ? verdict : verdict = await this.try(input, 'confirm');
      } finally {
        isOver ||= endsAtFailure ? verdict !== 'passed' : verdict === 'untried';
      }
    });
    for await (const verdict of verdicts) {
      if (verdict === 'untried') return;
      if (verdict === 'passed') this.passed++;
      else {
        this.failed++;
        yield verdict;
      }
      this.tellProgress({ isShrinking: false });
    }
  }

  async shrink(first: Counterexample<HarnessInputs[H]>): Promise<FuzzFailure<H>> {
    this.tellProgress({ isShrinking: true });
    let smallest = first;
    let isFullyShrunk = true;
    const passes = async (input: HarnessInputs[H]): Promise<boolean> => {
      if (input === first.input) return false;
      // A failure in hand is worth more than an error on the way to a smaller one.
      const verdict = await this.try(input, 'alone').catch(() => 'untried' as const);
      if (verdict === 'untried') isFullyShrunk = false;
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
    this.options.signal?.throwIfAborted();
    const question: Question<H> = { harness: this.harness, input: smallest.input };
    const explanation = await explainQuestion<H>(question);
    return { ...question, ...smallest.mismatch, explanation, isFullyShrunk };
  }

  private tellProgress({ isShrinking }: { readonly isShrinking: boolean }): void {
    this.options.onProgress?.({ passed: this.passed, failed: this.failed, isShrinking });
  }

  private async try(
    input: HarnessInputs[H],
    how: 'confirm' | 'alone',
  ): Promise<Verdict<HarnessInputs[H]>> {
    const { answer = answerQuestion<H>, shouldStop, signal } = this.options;
    if (shouldStop?.()) return 'untried';
    const expected = await answer({ harness: this.harness, input });
    const judging = this.confirmer[how](() => judge(this.program, input, expected, signal));
    await Promise.allSettled([judging]);
    // Whoever stops the fuzzing may have ended the program too, which is not the program's fault.
    if (shouldStop?.()) return 'untried';
    const mismatch = await judging;
    return mismatch ? { input, mismatch } : 'passed';
  }
}
