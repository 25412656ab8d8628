import type { Answer, Question } from '@proj/answers';
import fc from 'fast-check';
import pLimit from 'p-limit';
import type { Children } from '../../io/children.js';
import { deadlineIn } from '../../io/deadline.js';
import { CommandError } from '../../io/exit.js';
import { showProgress, showStatus } from '../../io/progress.js';
import { runToEnd } from '../../io/subprocess.js';
import { compare, type Mismatch } from '../check/judge.js';
import type { FuzzOptions } from './options.js';
import {
  batches,
  type Harness,
  type Input,
  inputsFor,
  ourAnswer,
  questionOf,
} from './questions.js';

export interface Finding {
  readonly question: Question;
  readonly ours: Answer;
  readonly mismatch: Mismatch;
}

/** How a shell exits when it cannot find or start a program. */
const NOT_STARTED = [126, 127];

/** Looks for an input on which their program differs from ours, and shrinks it. */
export class Hunt {
  /** How many cases passed before the first that failed. */
  passed = 0;
  /** The smallest so far. */
  finding: Finding | undefined;
  isFullyShrunk = false;
  private readonly inputs: fc.Arbitrary<Input>;

  constructor(
    private readonly harness: Harness,
    private readonly options: FuzzOptions,
    private readonly children: Children,
  ) {
    this.inputs = inputsFor(harness, options);
  }

  async run(): Promise<void> {
    this.finding = await this.search();
    if (this.finding) await this.shrink(this.finding);
  }

  /** Runs cases side by side, and yet always finds the first that fails. */
  private async search(): Promise<Finding | undefined> {
    const { cases, seed, jobs } = this.options;
    const limit = pLimit(jobs);
    try {
      for (const batch of batches(this.inputs, cases, seed)) {
        const verdicts = batch.map((input) => limit(() => this.trial(input)));
        // Those after the first failure are never waited for, and may reject.
        void Promise.allSettled(verdicts);
        for (const verdict of verdicts) {
          const finding = await verdict;
          if (finding) return finding;
          showProgress(++this.passed, cases, 'cases');
        }
      }
      return undefined;
    } finally {
      limit.clearQueue();
    }
  }

  private async shrink({ question: { input: first }, mismatch: { kind } }: Finding): Promise<void> {
    const isOutOfTime = deadlineIn(this.options.shrinkTime);
    let hasTriedAll = true;
    const passes = async (input: Input): Promise<boolean> => {
      if (input === first) return false;
      const finding = isOutOfTime()
        ? 'untried'
        : await this.trial(input).catch(() => 'untried' as const);
      if (finding === 'untried') hasTriedAll = false;
      // Another kind of failure is likely to be another bug.
      if (finding === 'untried' || finding?.mismatch.kind !== kind) return true;
      this.finding = finding;
      return false;
    };
    showStatus('Found a failure; shrinking it');
    await fc.check(fc.asyncProperty(this.inputs, passes), { examples: [[first]], numRuns: 1 });
    this.isFullyShrunk = hasTriedAll;
  }

  private async trial(input: Input): Promise<Finding | undefined> {
    const { run, timeLimit } = this.options;
    const question = questionOf(this.harness, input);
    const ours = await ourAnswer(question);
    const finished = await runToEnd(
      this.children.start(run),
      Buffer.from(`${JSON.stringify(input)}\n`),
      timeLimit,
    );
    if (this.passed === 0 && NOT_STARTED.includes(finished.exitCode ?? 0)) {
      throw new CommandError(`the command does not start: ${finished.stderr.trim()}`);
    }
    const mismatch = compare(finished, [ours.json]);
    return mismatch && { question, ours, mismatch };
  }
}
