import { requireWhole } from '@proj/common/fish';
import { MAX_DEPTH } from '@proj/fish-core';
import type { GeneratorOptions } from '@proj/fish-harness/fuzz';
import { answerWithin } from '../timed-answer.js';

export interface GeneratorFlags {
  readonly seed: number;
  readonly tiles: number;
  readonly depth: number;
  readonly anyPenguins?: boolean;
}

export const [FEWEST_TILES, MOST_TILES] = [12, 400];
/** A search cannot hear Ctrl-C, so it must not be long. */
const OUR_SECONDS = 5;

/** Throws a `FishError` that names the flag, for one that is out of range. */
export function generatorOptions(
  { seed, tiles, depth, anyPenguins }: GeneratorFlags,
): GeneratorOptions {
  requireWhole('--tiles', tiles, FEWEST_TILES, MOST_TILES);
  requireWhole('--depth', depth, 1, MAX_DEPTH);
  return {
    seed,
    maxTiles: tiles,
    maxDepth: depth,
    anyPenguins,
    answer: (question) => answerWithin(OUR_SECONDS, question, 'lower --depth or --tiles'),
  };
}
