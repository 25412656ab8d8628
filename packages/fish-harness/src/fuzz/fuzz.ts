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
 * with a `FishError` for a bad option, or with the error of a `Runner`, `answer` or `signal`.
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
  const { passed, found: [first] } = await search(harness, program, options, {
    endsAtFailure: true,
  });
  return first ? { passed, failure: first.failure } : { passed };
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
  const { found, ...totals } = await search(harness, program, options, { endsAtFailure: false });
  return {
    ...totals,
    failures: found.map(({ failure, ...counts }) => ({ ...failure, ...counts })),
  };
}

interface Found<H extends Harness> {
  readonly failure: FuzzFailure<H>;
  readonly firstCase: number;
  readonly count: number;
}

async function search<H extends Harness>(
  harness: H,
  program: Program<HarnessInputs[H]>,
  options: FuzzOptions<H>,
  { endsAtFailure }: { readonly endsAtFailure: boolean },
): Promise<Omit<FuzzAllResult, 'failures'> & { readonly found: readonly Found<H>[] }> {
  const fuzzer = new Fuzzer(harness, program, options);
  const kinds = new Map<Mismatch['kind'], Tally<HarnessInputs[H]>>();
  let ending: Pick<FuzzAllResult, 'error'> = {};
  try {
    for await (const first of fuzzer.search({ endsAtFailure })) {
      const { kind } = first.mismatch;
      const tally = kinds.get(kind)
        ?? { first, firstCase: fuzzer.passed + fuzzer.failed, count: 0 };
      kinds.set(kind, { ...tally, count: tally.count + 1 });
      if (endsAtFailure) break;
    }
  } catch (error) {
    if (kinds.size === 0) throw error;
    ending = { error };
  }

  const found: Found<H>[] = [];
  for (const { first, ...counts } of kinds.values()) {
    found.push({ failure: await fuzzer.shrink(first), ...counts });
  }
  return { passed: fuzzer.passed, failed: fuzzer.failed, found, ...ending };
}

interface Tally<Input> {
  readonly first: Counterexample<Input>;
  readonly firstCase: number;
  readonly count: number;
}
