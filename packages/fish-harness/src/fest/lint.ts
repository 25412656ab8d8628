import { InputError, readJsonValues } from '@proj/input';
import { type Harness, HARNESSES, harnessOfShape } from '../harnesses/identify.js';
import { parseQuestion } from '../question.js';
import { whyPastCourseLimits } from './course-limits.js';
import { type JudgeOptions, judgePairs } from './judge.js';
import type { JudgedPair } from './pair.js';

/** The two files of a test pair. */
export interface PairTexts {
  /** The path of its input. The pairs of one folder are taken to belong together. */
  readonly file: string;
  /** The text of its input. */
  readonly input: string;
  /** The text of its answer. */
  readonly output: string;
}

/** What a fest would say of a pair. */
export interface PairLint {
  /** Why it is no right test: its input is illegal, or its answer is wrong. */
  readonly error?: string;
  /** Why a fest would not accept it, though a program can be tested with it. */
  readonly warning?: string;
  /** Why its answer is right. */
  readonly reason?: string;
}

/**
 * Judges somebody's own pairs as a fest would, and resolves to the verdicts by file. Each pair's
 * harness is the one whose shape it has, or else the one that most of its folder's JSON has. A pair with
 * neither is some other JSON, and is left out. It rejects only by `signal`.
 *
 * @example
 * ```ts
 * import { lintPairs } from '@proj/fish-harness/fest';
 *
 * const input = '{"position": [0, 0], "board": [[1], [1]]}';
 * const verdicts = await lintPairs([{ file: '1-in.json', input, output: '2' }]);
 * console.log(verdicts.get('1-in.json')?.error?.split('.')[0]); // => the answer is 1, not 2
 * ```
 */
export async function lintPairs(
  pairs: Iterable<PairTexts>,
  options: Omit<JudgeOptions, 'courseLimits'> = {},
): Promise<Map<string, PairLint>> {
  const folders = new Map<string, ReadPair[]>();
  for (const pair of pairs) {
    const [folder, values] = [pair.file.replace(/[^/\\]*$/, ''), valuesIn(pair.input)];
    const siblings = folders.get(folder) ?? [];
    siblings.push({ ...pair, count: values.length, shape: harnessOfShape(values[0]) });
    folders.set(folder, siblings);
  }
  const verdicts = new Map<string, PairLint>();
  for (const siblings of folders.values()) {
    const readable = siblings.filter(({ count }) => count > 0);
    const usual = HARNESSES.find((harness) =>
      2 * readable.filter(({ shape }) => shape === harness).length >= Math.max(readable.length, 1)
    );
    for (const harness of HARNESSES) {
      const own = siblings.filter(({ shape = usual }) => shape === harness);
      for (const { file, count } of own.filter(({ count }) => count > 1)) {
        verdicts.set(file, { warning: `it holds ${count} inputs, and a fest takes one` });
      }
      const single = own.filter(({ count }) => count <= 1);
      for (const pair of await judgePairs(harness, single, { ...options, courseLimits: false })) {
        verdicts.set(pair.file, lintOf(pair, harness));
      }
    }
  }
  return verdicts;
}

interface ReadPair extends PairTexts {
  /** How many JSON values its input has: none if it is broken. */
  readonly count: number;
  readonly shape: Harness | undefined;
}

function valuesIn(text: string): unknown[] {
  try {
    return Array.from(readJsonValues([text]), ({ value }) => value);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

function lintOf(pair: JudgedPair, harness: Harness): PairLint {
  const pastLimits = (why: string): string => `it is past the course's limits: ${why}`;
  if (pair.status === 'duplicate') return { warning: pair.reason };
  if (pair.status === 'past-course-limits') return { warning: pastLimits(pair.reason) };
  if (pair.status !== 'valid') return { error: pair.reason };
  const question = parseQuestion(JSON.parse(pair.input), harness);
  const excess = question.ok ? whyPastCourseLimits(question.value) : undefined;
  return { reason: pair.explanation.reason, ...excess && { warning: pastLimits(excess) } };
}
