import { requireWithin } from '../input/problem.js';
import type { Level } from '../level/level.js';
import { generateCircuit } from './circuits/generate.js';
import { circuitRecipeFor } from './circuits/recipe.js';
import { generateFromRecipe } from './trees/generate.js';
import { recipeFor } from './trees/recipe.js';

/** What `generateLevel` is to make. */
export interface GenerateOptions {
  /** A whole number from 0 to 2^32 - 1. */
  readonly seed: number;
  /** The number of rods, from 2 to 40. */
  readonly rods: number;
}

/** Which parts a generated level may have. */
export interface FormatOption {
  /** With 2 the level has junctions, and relays too if it is not small. It is 1 by default. */
  readonly format?: 1 | 2 | undefined;
}

/** The fewest and the most rods that `generateLevel` makes. */
export const GENERATED_RODS: Readonly<Record<'min' | 'max', number>> = { min: 2, max: 40 };

export const MAX_SEED = 2 ** 32 - 1;

/**
 * Generates a level. The same options give the same level on every machine.
 *
 * @param options - The seed, the number of rods and the format.
 * @returns A valid, solvable level.
 * @throws `SlideError` with `out-of-range` if an option is outside its range.
 * @example
 * ```ts
 * import { generateLevel } from '@proj/slide-geometry/generator';
 *
 * const level = generateLevel({ seed: 1, rods: 12 });
 * console.log(level.name, level.rods.length); // => Seed 1, 12 rods 12
 * ```
 */
export function generateLevel({ seed, rods, format = 1 }: GenerateOptions & FormatOption): Level {
  requireWithin('seed', seed, 0, MAX_SEED);
  requireWithin('rods', rods, GENERATED_RODS.min, GENERATED_RODS.max);
  requireWithin('format', format, 1, 2);
  const level = format === 1
    ? generateFromRecipe(seed, recipeFor(rods)).level
    : generateCircuit(seed, circuitRecipeFor(rods));
  return { ...level, name: `Seed ${seed}, ${rods} rods` };
}
