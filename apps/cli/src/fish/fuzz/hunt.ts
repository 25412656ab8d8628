import { type Answer, answer, type Question } from '@proj/answers';
import fc from 'fast-check';
import pLimit from 'p-limit';
import { Children } from '../../io/children.js';
import { deadlineIn } from '../../io/deadline.js';
import { clearProgress, showProgress, showStatus } from '../../io/progress.js';
import { runToEnd } from '../../io/subprocess.js';
import { subSeed } from '../boards.js';
import { compare, type Mismatch } from '../check/judge.js';
import type { FuzzOptions } from './command.js';
import { type Harness, inputsFor, questionOf } from './questions.js';

export interface Finding {
  readonly question: Question;
  readonly ours: Answer;
  readonly mismatch: Mismatch;
}

export interface Hunt {
  /** How many cases passed before the first that failed. */
  readonly passed: number;
  readonly finding?: Finding;
  /** False if time ran out before the input was as small as it gets. */
  readonly isSmallest?: boolean;
}

type Input = Question['input'];
type Trial = (input: Input) => Promise<Finding | undefined>;

/** Looks for an input on which their program differs from ours, and shrinks it. */
export async function hunt(harness: Harness, options: FuzzOptions): Promise<Hunt> {
  const children = new Children(clearProgress);
  const trial: Trial = async (input) => {
    const question = questionOf(harness, input);
    const ours = await answer(question);
    const finished = await runToEnd(
      children.start(options.run),
      Buffer.from(`${JSON.stringify(input)}\n`),
      options.timeLimit,
    );
    const mismatch = compare(finished, [ours.json]);
    return mismatch && { question, ours, mismatch };
  };

  const inputs = inputsFor(harness, options);
  try {
    const { passed, finding } = await search(inputs, trial, options);
    return finding
      ? { passed, ...await shrink(inputs, trial, finding, options.shrinkTime) }
      : { passed };
  } finally {
    clearProgress();
  }
}

const BATCH = 500;

/** Runs cases side by side, and yet always reports the first that fails. */
async function search(
  inputs: fc.Arbitrary<Input>,
  trial: Trial,
  { cases, seed, jobs }: FuzzOptions,
): Promise<Hunt> {
  const limit = pLimit(jobs);
  let passed = 0;
  for (const batch of batches(inputs, cases, seed)) {
    for (const verdict of batch.map((input) => limit(trial, input))) {
      const finding = await verdict;
      if (finding) {
        limit.clearQueue();
        return { passed, finding };
      }
      showProgress(++passed, cases, 'cases');
    }
  }
  return { passed };
}

/** The cases of a seed, a few at a time so that memory does not grow with their number. */
export function* batches(
  inputs: fc.Arbitrary<Input>,
  count: number,
  seed: number,
): Generator<Input[]> {
  for (let start = 0; start < count; start += BATCH) {
    yield fc.sample(inputs, {
      seed: subSeed(seed, start / BATCH) | 0,
      numRuns: Math.min(BATCH, count - start),
    });
  }
}

async function shrink(
  inputs: fc.Arbitrary<Input>,
  trial: Trial,
  first: Finding,
  seconds: number,
): Promise<Omit<Hunt, 'passed'>> {
  const isOutOfTime = deadlineIn(seconds);
  let [finding, isSmallest] = [first, true];
  const passes = async (input: Input): Promise<boolean> => {
    if (input === first.question.input) return false;
    isSmallest &&= !isOutOfTime();
    const next = isSmallest ? await trial(input) : undefined;
    // Another kind of failure is likely to be another bug.
    if (next?.mismatch.kind !== first.mismatch.kind) return true;
    finding = next;
    return false;
  };
  showStatus('Found a failure; shrinking it');
  await fc.check(fc.asyncProperty(inputs, passes), {
    examples: [[first.question.input]],
    numRuns: 1,
  });
  return { finding, isSmallest };
}
