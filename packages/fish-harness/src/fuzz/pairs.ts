import { requireWhole } from '@proj/common/fish';
import { answerQuestion } from '../answer.js';
import type { Pair } from '../check.js';
import type { Harness } from '../harnesses/identify.js';
import { canonicalJson } from '../json.js';
import type { HarnessInputs } from '../question.js';
import { arbitraryInput, type GeneratorOptions, sample } from './inputs.js';

/** Which pairs to generate. */
export interface GeneratePairsOptions<H extends Harness = Harness> extends GeneratorOptions<H> {
  /** How many: 10 by default. */
  readonly count?: number;
  /** Inputs that are not to be generated, such as those of the pairs that you have. */
  readonly except?: Iterable<unknown>;
}

/** So many repeats in a row mean that the limits allow hardly any other input. */
const MOST_REPEATS = 10_000;

/**
 * Yields test pairs for a harness, each with a new input and the right answer. There are fewer than
 * `count` only if the limits allow no more inputs. Throws a `FishError` for a bad option.
 *
 * @example
 * ```ts
 * import { generatePairs } from '@proj/fish-harness/fuzz';
 *
 * for await (const { expected } of generatePairs('xboard', { count: 1 })) {
 *   console.log(typeof expected); // => number
 * }
 * ```
 */
export async function* generatePairs<H extends Harness>(
  harness: H,
  options: GeneratePairsOptions<H> = {},
): AsyncGenerator<Pair<HarnessInputs[H]>, void> {
  const { count = 10, seed = 1, except = [], answer = answerQuestion<H> } = options;
  requireWhole('count', count, 1);
  const seen = new Set(Array.from(except, (input) => canonicalJson(input)));
  let [made, repeats] = [0, 0];
  for (const input of sample(arbitraryInput(harness, options), Infinity, seed)) {
    const key = canonicalJson(input);
    if (seen.has(key)) {
      if (++repeats > MOST_REPEATS) return;
      continue;
    }
    seen.add(key);
    repeats = 0;
    yield { input, expected: await answer({ harness, input }) };
    if (++made === count) return;
  }
}
