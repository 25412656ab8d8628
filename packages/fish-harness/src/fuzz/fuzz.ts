import type { Harness } from '../harnesses/identify.js';
import type { Mismatch, Program } from '../program.js';
import type { HarnessInputs } from '../question.js';
import { type Counterexample, Fuzzer, type FuzzFailure, type FuzzOptions } from './fuzzer.js';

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
  program: Program<HarnessInputs[H]>,
  options: FuzzOptions<H> = {},
): Promise<FuzzResult<H>> {
  const fuzzer = new Fuzzer(harness, program, options);
  let first: Counterexample<HarnessInputs[H]> | undefined;
  for await (first of fuzzer.search({ endsAtFailure: true })) break;
  const { passed } = fuzzer;
  return first ? { passed, failure: await fuzzer.shrink(first) } : { passed };
}

/** One kind of failure that `fuzzAll` found, shrunk from the first case of that kind. */
export type CountedFailure<H extends Harness = Harness> = FuzzFailure<H> & {
  /** The number of that case, from 1. */
  readonly firstCase: number;
  /** How many cases failed in this way. */
  readonly count: number;
};

/** What `fuzzAll` found. */
export interface FuzzAllResult<H extends Harness = Harness> {
  /** How many cases passed. */
  readonly passed: number;
  /** How many did not. */
  readonly failed: number;
  /** One for each `kind`, in the order in which they first appeared. */
  readonly failures: readonly CountedFailure<H>[];
  /** The error of a `Runner` or of `answer`, if one ended the search after a case had failed. */
  readonly error?: unknown;
}

/**
 * As `fuzz`, but tries every case, and then shrinks the first failure of each `kind`. It rejects as
 * `fuzz` does, except that an error after a failure is put in the result, so that nothing is lost.
 *
 * @example
 * ```ts
 * import { fuzzAll } from '@proj/fish-harness/fuzz';
 *
 * const { failures } = await fuzzAll('xboard', ({ board }) => board[9]!.length, { cases: 50 });
 * console.log(failures.map(({ kind }) => kind).sort()); // => [ 'crashed', 'wrong-answer' ]
 * ```
 */
export async function fuzzAll<H extends Harness>(
  harness: H,
  program: Program<HarnessInputs[H]>,
  options: FuzzOptions<H> = {},
): Promise<FuzzAllResult<H>> {
  const fuzzer = new Fuzzer(harness, program, options);
  const kinds = new Map<Mismatch['kind'], Tally<HarnessInputs[H]>>();
  let ending: Pick<FuzzAllResult, 'error'> = {};
  try {
    for await (const found of fuzzer.search({ endsAtFailure: false })) {
      const { kind } = found.mismatch;
      const tally = kinds.get(kind)
        ?? { first: found, firstCase: fuzzer.passed + fuzzer.failed, count: 0 };
      kinds.set(kind, { ...tally, count: tally.count + 1 });
    }
  } catch (error) {
    if (kinds.size === 0) throw error;
    ending = { error };
  }

  const failures: CountedFailure<H>[] = [];
  for (const { first, ...counts } of kinds.values()) {
    failures.push({ ...await fuzzer.shrink(first), ...counts });
  }
  return { passed: fuzzer.passed, failed: fuzzer.failed, failures, ...ending };
}

interface Tally<Input> {
  readonly first: Counterexample<Input>;
  readonly firstCase: number;
  readonly count: number;
}
