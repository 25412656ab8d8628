import type { Question } from '@proj/answers';
import { FishError } from '@proj/fish-core';
import * as arbitraries from '@proj/fish-core/arbitraries';
import type fc from 'fast-check';
import { CommandError } from '../../io/exit.js';
import type { GeneratorOptions } from './command.js';

export type Harness = Question['harness'];

export function inputsFor(
  harness: Harness,
  { tiles, depth, anyPenguins }: GeneratorOptions,
): fc.Arbitrary<Question['input']> {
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
export function questionOf(harness: Harness, input: Question['input']): Question {
  return { harness, input } as Question;
}
