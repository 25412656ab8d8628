import { deriveSeed } from '@proj/fish-core';
import {
  arbitraryXboardInput,
  arbitraryXrefInput,
  arbitraryXstateInput,
  arbitraryXstrategyInput,
  arbitraryXtreeInput,
  type InputConstraints,
} from '@proj/fish-core/arbitraries';
import fc from 'fast-check';
import type { Harness } from '../harnesses/identify.js';
import { type HarnessInputs, type Question, requireHarness } from '../question.js';

// Extending `InputConstraints` would load fast-check's types, which "module": "commonjs" cannot.
/** Which inputs to generate. By default they keep to the limits of the course. */
export interface GeneratorOptions<H extends Harness = Harness> {
  /** The most tiles on a board, holes included, from 12 to 400: 25 by default. */
  readonly maxTiles?: number;
  /** The greatest depth, for `xstrategy` and `xref`: 2 by default. */
  readonly maxDepth?: number;
  /** Allows one to four players with one to five penguins, and not just 6 - N for each of N. */
  readonly anyPenguins?: boolean;
  /** The same seed gives the same inputs, within one release: 1 by default. */
  readonly seed?: number;
  /** Gives the right answer. It is `answerQuestion` by default, which you can wrap to limit its time. */
  readonly answer?: (question: Question<H>) => unknown;
}

type ArbitraryOf<H extends Harness> = (
  constraints: InputConstraints,
) => fc.Arbitrary<HarnessInputs[H]>;

const ARBITRARIES: { readonly [H in Harness]: ArbitraryOf<H> } = {
  xtree: arbitraryXtreeInput,
  xstrategy: arbitraryXstrategyInput,
  xboard: arbitraryXboardInput,
  xstate: arbitraryXstateInput,
  xref: arbitraryXrefInput,
};

export function arbitraryInput<H extends Harness>(
  harness: H,
  constraints: InputConstraints,
): fc.Arbitrary<HarnessInputs[H]> {
  return ARBITRARIES[requireHarness(harness)](constraints);
}

/** Inputs are made so many at a time, so that memory does not grow with their number. */
const BATCH = 100;

export function* sample<T>(inputs: fc.Arbitrary<T>, count: number, seed: number): Generator<T> {
  for (let start = 0; start < count; start += BATCH) {
    const numRuns = Math.min(BATCH, count - start);
    yield* fc.sample(inputs, { seed: deriveSeed(seed, start / BATCH) | 0, numRuns, examples: [] });
  }
}
