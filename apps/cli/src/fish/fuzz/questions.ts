import { type Answer, answer, type Question } from '@proj/answers';
import { FishError } from '@proj/fish-core';
import * as arbitraries from '@proj/fish-core/arbitraries';
import fc from 'fast-check';
import { CommandError } from '../../io/exit.js';
import { subSeed } from '../boards.js';
import { maximinWithin } from '../timed-maximin.js';
import type { GeneratorOptions } from './options.js';

export type Harness = Question['harness'];
export type Input = Question['input'];

const BATCH = 100;
/** A search cannot hear Ctrl-C, so it must not be long. */
const OUR_SECONDS = 5;

export function inputsFor(
  harness: Harness,
  { tiles, depth, anyPenguins }: GeneratorOptions,
): fc.Arbitrary<Input> {
  const arbitrary = {
    xtree: arbitraries.arbitraryXtreeInput,
    xstrategy: arbitraries.arbitraryXstrategyInput,
    xboard: arbitraries.arbitraryXboardInput,
    xstate: arbitraries.arbitraryXstateInput,
    xref: arbitraries.arbitraryXrefInput,
  }[harness];
  try {
    return arbitrary({ maxTiles: tiles, maxDepth: depth, anyPenguins });
  } catch (error) {
    if (!(error instanceof FishError)) throw error;
    throw new CommandError(
      error.message.replace('maxTiles', '--tiles').replace('maxDepth', '--depth'),
    );
  }
}

/** For an input that `inputsFor` made for the same harness. */
export function questionOf(harness: Harness, input: Input): Question {
  return { harness, input } as Question;
}

export function ourAnswer(question: Question): Promise<Answer> {
  return answer(question, maximinWithin(OUR_SECONDS, 'lower --depth or --tiles'));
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
