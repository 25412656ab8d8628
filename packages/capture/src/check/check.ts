import { problem } from '@proj/common';
import { Confirmer, mapInOrder, type TestResult, unlessAborted } from '@proj/common/checking';
import { CaptureError } from '../problem.js';
import { requireWhole } from '../require.js';
import { type CaseOptions, consoleCases } from './cases.js';
import { type Finding, formatMistake, type Mistake } from './mistake.js';
import { type Calculator, findMistakes } from './run.js';

/** How to check a calculator. */
export interface CheckOptions extends CaseOptions {
  /** Whether line ends, spaces at the end of a line and apostrophes count: false by default. */
  readonly exact?: boolean;
  /** How many chases run at once: 1 by default. A failure is then confirmed by running it alone. */
  readonly concurrency?: number;
  /** Is called after each chase. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Ends the check, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** A mistake, as the first chase that has it shows it. */
export interface CountedMistake extends Mistake {
  /** The name of that chase. */
  readonly name: string;
  /** On how many chases it was made. */
  readonly count: number;
}

/** What a check found. */
export interface CalculatorCheck {
  /** How many chases had no mistake. */
  readonly passed: number;
  /** How many had one or more. */
  readonly failed: number;
  /** Each different mistake once, with those of wording last. */
  readonly mistakes: readonly CountedMistake[];
  /** Every chase, for `formatJunit` and `formatGradescope`. */
  readonly tests: readonly TestResult[];
}

/** A program that hangs on all the samples would otherwise take a time limit for every chase. */
const SAMPLES = 3;
const NOT_RUN: Finding = {
  key: 'not run',
  kind: 'timed-out',
  message: 'not run, since every sample ran out of time',
};

/**
 * Runs somebody's calculator on `consoleCases`, and compares what it prints with ours. If it runs out
 * of time on every sample, the other chases fail without being run. It rejects only
 * with a `CaptureError` for a bad argument, or with the error of `onProgress` or `signal`.
 *
 * @example
 * ```ts
 * import { checkCalculator, consoleCases } from '@proj/capture/check';
 *
 * const right = new Map(consoleCases().map(({ input, output }) => [input, output]));
 * const { mistakes } = await checkCalculator((input) => right.get(input)!.replace('Hello', 'Hi'));
 * console.log(mistakes.map(({ message }) => message)); // => [ 'wrong wording: line 1 differs' ]
 * ```
 */
export async function checkCalculator(
  calculator: Calculator,
  options: CheckOptions = {},
): Promise<CalculatorCheck> {
  const { exact = false, concurrency = 1, onProgress, signal } = options;
  requireFunction(calculator);
  requireWhole('concurrency', concurrency, 1, Infinity);
  const cases = consoleCases(options);
  const mistakes = new Map<string, CountedMistake>();
  // One mistyped prompt would otherwise have every chase run twice.
  const isKnown = (findings: readonly Finding[]): boolean =>
    findings.every(({ kind, key }) => kind === 'wording' && mistakes.has(key));
  const confirmer = new Confirmer(concurrency);
  const tests: TestResult[] = [];
  const hasGivenUp = (): boolean =>
    tests.length >= SAMPLES
    && tests.slice(0, SAMPLES).every(({ failure }) => failure?.kind === 'timed-out');
  const outcomes = mapInOrder(cases, concurrency, async (test) => {
    const attempt = async (): Promise<Finding[] | undefined> => {
      if (hasGivenUp()) return [NOT_RUN];
      const findings = await unlessAborted(() => findMistakes(calculator, test, exact), signal);
      return findings.length > 0 ? findings : undefined;
    };
    return { test, findings: await confirmer.confirm(attempt, isKnown) ?? [] };
  });

  for await (const { test: { name, input: lines }, findings } of outcomes) {
    const input = lines.trimEnd().replaceAll('\n', ' ');
    // Some chases were begun before giving up, and how many must not change the result.
    const distinct = (hasGivenUp() ? [NOT_RUN] : findings)
      .filter(({ key }, index, all) => all.findIndex((one) => one.key === key) === index);
    const made = distinct.map(({ key, ...finding }): Mistake => {
      const first = mistakes.get(key) ?? { name, input, ...finding, count: 0 };
      mistakes.set(key, { ...first, count: first.count + 1 });
      return { input, ...finding };
    });
    const worst = made.sort(wordingLast).at(0);
    const details = made.map(formatMistake).join('\n\n');
    const failure = worst && { kind: worst.kind, message: worst.message, details };
    tests.push({ name, ...failure && { failure } });
    onProgress?.(tests.length, cases.length);
  }
  const failed = tests.filter(({ failure }) => failure).length;
  const sorted = [...mistakes.values()].sort(wordingLast);
  return { passed: tests.length - failed, failed, mistakes: sorted, tests };
}

function wordingLast(a: Mistake, b: Mistake): number {
  return Number(a.kind === 'wording') - Number(b.kind === 'wording');
}

function requireFunction(calculator: unknown): void {
  if (typeof calculator === 'function') return;
  throw new CaptureError(problem('wrong-shape', 'expected a function', ['calculator']));
}
