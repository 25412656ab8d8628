import {
  type CountedFailure,
  formatFuzzFailure,
  fuzz,
  fuzzAll,
  type FuzzAllResult,
  type FuzzFailure,
  type FuzzOptions,
  type FuzzResult,
  generatePairs,
  type GeneratePairsOptions,
  type GeneratorOptions,
} from '@proj/fish-harness/fuzz';
import { type Harness } from '@proj/fish-core/harness';
import {
  type Explanation,
  type HarnessInputs,
  type Mismatch,
  type Pair,
  type Program,
  type Question,
} from '@proj/fish-harness';
import assert from 'node:assert/strict';
import { passes, reads, readsAndPasses } from './contract.js';
import { has } from './results.js';

// The released types.
reads<CountedFailure<'xtree'>, FuzzFailure<'xtree'> & { firstCase: number; count: number }>();
reads<
  FuzzAllResult<'xtree'>,
  { error?: unknown; failed: number; failures: readonly CountedFailure<'xtree'>[]; passed: number }
>();
readsAndPasses<
  FuzzFailure<'xtree'>,
  Question<'xtree'> & Mismatch & { explanation: Explanation<'xtree'>; isFullyShrunk: boolean }
>();
passes<
  FuzzOptions<'xtree'>,
  GeneratorOptions<'xtree'> & {
    cases?: number;
    concurrency?: number;
    onProgress?: (progress: { passed: number; failed: number; isShrinking: boolean }) => void;
    shouldStop?: () => boolean;
  }
>();
reads<FuzzResult<'xtree'>, { failure?: FuzzFailure<'xtree'>; passed: number }>();
passes<
  GeneratePairsOptions<'xtree'>,
  GeneratorOptions<'xtree'> & { count?: number; except?: Iterable<unknown> }
>();
passes<
  GeneratorOptions<'xtree'>,
  {
    answer?: (question: Question<'xtree'>) => unknown;
    anyPenguins?: boolean;
    maxDepth?: number;
    maxTiles?: number;
    seed?: number;
  }
>();

// The released signatures.
formatFuzzFailure satisfies (failure: FuzzFailure) => string;
fuzz satisfies <H extends Harness>(
  harness: H,
  program: Program<HarnessInputs[H]>,
  options?: FuzzOptions<H>,
) => Promise<FuzzResult<H>>;
fuzzAll satisfies <H extends Harness>(
  harness: H,
  program: Program<HarnessInputs[H]>,
  options?: FuzzOptions<H>,
) => Promise<FuzzAllResult<H>>;
generatePairs satisfies <H extends Harness>(
  harness: H,
  options?: GeneratePairsOptions<H>,
) => AsyncGenerator<Pair<HarnessInputs[H]>, void>;

// The released behaviour.
const options = { seed: 1, maxTiles: 12, maxDepth: 1, anyPenguins: true };
const pairs = [];
for await (const pair of generatePairs('xboard', { ...options, count: 2 })) pairs.push(pair);
has(pairs.map(({ expected }) => typeof expected), ['number', 'number']);
const { passed, failure } = await fuzz('xboard', () => -1, { ...options, cases: 2 });
assert(failure);
has([passed, failure], [0, { harness: 'xboard', kind: 'wrong-answer', actual: -1 }]);
assert.match(formatFuzzFailure(failure), /-1/);
has(await fuzzAll('xboard', () => -1, { ...options, cases: 2 }), { passed: 0, failed: 2 });
