import { formatPath, isContainer, shorten } from '@proj/common';
import { FishError } from '@proj/fish-core';
import { parseScene, type Scene } from '@proj/fish-core/pictures';
import { explainQuestion, type Explanation } from '../answer.js';
import { compareAnswers, type Difference } from '../compare.js';
import type { Harness } from '../harnesses/identify.js';
import { canonicalJson, toJson } from '../json.js';
import { type Question, requireHarness } from '../question.js';
import { whyPastCourseLimits } from './course-limits.js';
import type { JudgedPair, SubmittedPair, ValidPair } from './pair.js';
import { type LegalPair, readPair, type Rejection } from './read-pair.js';

/** How pairs are judged. */
export interface JudgeOptions {
  /** Whether the course's limits on tiles, depth and penguins apply: true by default. */
  readonly courseLimits?: boolean;
  /**
   * Is called as the search for each of our answers begins, and returns that search's `shouldStop`.
   * A pair whose search is stopped is `past-course-limits`.
   */
  readonly startTimer?: () => () => boolean;
  /** Ends the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const LONGEST_QUOTE = 200;

/**
 * Resolves to the verdict on each pair, in the order given, so give the staff's first. A bad pair is a
 * verdict and not an error, so it rejects only with a `FishError` for an unknown harness, or by `signal`.
 *
 * @example
 * ```ts
 * import { judgePairs } from '@proj/fish-harness/fest';
 *
 * const input = '{"position": [0, 0], "board": [[1], [1]]}';
 * const [pair] = await judgePairs('xboard', [{ team: 'a', file: 'a/1', input, output: '2' }]);
 * console.log(pair?.status); // => wrong-output
 * ```
 */
export async function judgePairs(
  harness: Harness,
  pairs: Iterable<SubmittedPair>,
  options: JudgeOptions = {},
): Promise<JudgedPair[]> {
  requireHarness(harness);
  const judged: JudgedPair[] = [];
  /** By team and input, the file that first gave it. */
  const given = new Map<string, string>();
  /** By input, the first pair that is valid. */
  const tests = new Map<string, Pick<SubmittedPair, 'file' | 'team'>>();
  for (const submitted of pairs) {
    options.signal?.throwIfAborted();
    const { file, team } = submitted;
    const origin = { file, ...(team !== undefined && { team }) };
    const pair = readPair(harness, submitted);
    if ('status' in pair) {
      judged.push({ ...origin, ...pair });
      continue;
    }
    const input = canonicalJson(withoutIgnoredKeys(pair.value, pair.question.input));
    const [ownKey, first] = [JSON.stringify([team, input]), tests.get(input)];
    const earlier = given.get(ownKey) ?? (first?.team === undefined ? first?.file : undefined);
    if (earlier === undefined) given.set(ownKey, file);
    const verdict = await judgeLegalPair(pair, earlier, options);
    const isShared = verdict.status === 'valid' && first;
    if (verdict.status === 'valid' && !first) tests.set(input, origin);
    judged.push({ ...origin, ...verdict, ...(isShared && { sameAs: first.file }) });
  }
  return judged;
}

/** An input as it was written, with only those keys that its parser has kept. */
function withoutIgnoredKeys(written: unknown, parsed: unknown): unknown {
  if (!isContainer(written) || !isContainer(parsed)) return written;
  const kept = new Map(Object.entries(parsed));
  return Object.fromEntries(
    Object.entries(written).filter(([key]) => kept.has(key))
      .map(([key, value]) => [key, withoutIgnoredKeys(value, kept.get(key))]),
  );
}

/** `earlier` is the file in which the team or the staff has already given this input. */
async function judgeLegalPair(
  { text, question, expected }: LegalPair,
  earlier: string | undefined,
  { courseLimits = true, startTimer }: JudgeOptions,
): Promise<Rejection | Omit<ValidPair, 'file' | 'team'>> {
  const excess = courseLimits ? whyPastCourseLimits(question) : undefined;
  if (excess !== undefined) return { status: 'past-course-limits', reason: excess };

  const explanation = await explainInTime(question, startTimer?.());
  if (!explanation) {
    const reason = 'our own answer takes too long; lower the depth or shrink the board';
    return { status: 'past-course-limits', reason };
  }
  const scene = sceneOf(question, explanation);
  const difference = compareAnswers(explanation.answer, expected);
  if (difference) {
    return { status: 'wrong-output', reason: whyWrong(explanation, expected, difference), scene };
  }
  if (earlier !== undefined) {
    return { status: 'duplicate', reason: `the input is the same as that of ${earlier}` };
  }
  return { status: 'valid', input: text, explanation, scene };
}

async function explainInTime(
  question: Question,
  shouldStop: (() => boolean) | undefined,
): Promise<Explanation | undefined> {
  try {
    return await explainQuestion(question, { shouldStop });
  } catch (error) {
    if (error instanceof FishError && error.code === 'stopped') return undefined;
    throw error;
  }
}

function sceneOf(question: Question, { state, move }: Explanation): Scene | undefined {
  const given = parseScene(question.input);
  if (!given.ok) return undefined;
  const focus = question.harness === 'xtree' ? question.input.to : given.value.focus;
  return { state: state ?? given.value.state, move, focus };
}

function whyWrong({ answer, reason }: Explanation, theirs: unknown, found: Difference): string {
  // A state is too long to compare by eye, and a move is not.
  const contrast = typeof found.path[0] === 'string'
    ? `at ${formatPath(found.path)} the answer has ${quote(found.expected)}, `
      + `not ${quote(found.actual)}`
    : `the answer is ${quote(answer)}, not ${quote(theirs)}`;
  return `${contrast}. ${reason}`;
}

function quote(value: unknown): string {
  return shorten(toJson(value) ?? 'nothing', LONGEST_QUOTE);
}
