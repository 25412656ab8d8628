import { isOnBorder } from '../geometry/router.js';
import { requireWithin } from '../input/problem.js';
import type { Level } from '../level/level.js';
import { startPlay } from '../play/play.js';
import { Greedy } from '../solver/greedy.js';
import { puzzleOf } from '../solver/puzzle.js';
import { assemble } from './assemble.js';
import { Circuit } from './circuit.js';
import { Random } from './random.js';
import { type Recipe, recipeFor } from './recipe.js';
import { growRodTree } from './rod-tree.js';

/** What `generateLevel` is to make. */
export interface GenerateOptions {
  /** A whole number from 0 to 2^32 - 1. */
  readonly seed: number;
  /** The number of rods, from 2 to 40. */
  readonly rods: number;
}

/** The fewest and the most rods that `generateLevel` makes. */
export const GENERATED_RODS: Readonly<Record<'min' | 'max', number>> = { min: 2, max: 40 };

export const MAX_SEED = 2 ** 32 - 1;

interface Candidate {
  readonly level: Level;
  readonly penalty: number;
}

/** The tidiest of this many sound levels is kept, or of fewer if they take too many tries. */
const CANDIDATES = 3;
const ENOUGH_TRIES = 25;

/**
 * Generates a level. The same options give the same level on every machine.
 *
 * @param options - The seed and the number of rods.
 * @returns A valid, solvable level.
 * @throws `SlideError` with `out-of-range` if either option is outside its range.
 * @example
 * ```ts
 * import { generateLevel } from '@proj/slide-geometry/generator';
 *
 * const level = generateLevel({ seed: 1, rods: 12 });
 * console.log(level.name, level.rods.length); // => Seed 1, 12 rods 12
 * ```
 */
export function generateLevel({ seed, rods }: GenerateOptions): Level {
  requireWithin('seed', seed, 0, MAX_SEED);
  requireWithin('rods', rods, GENERATED_RODS.min, GENERATED_RODS.max);
  return { ...generateFromRecipe(seed, recipeFor(rods)).level, name: `Seed ${seed}, ${rods} rods` };
}

/** With `isExact`, it has everything in the recipe. Otherwise up to a quarter may be missing. */
export function generateFromRecipe(seed: number, recipe: Recipe, isExact = false): Candidate {
  const { rods, ...extras } = recipe;
  const mostMissing = isExact ? 0 : Object.values(extras).reduce((a, b) => a + b) / 4;
  const random = new Random(seed);
  const candidates: Candidate[] = [];
  for (let tries = 0; candidates.length < (tries < ENOUGH_TRIES ? CANDIDATES : 1); tries++) {
    const tree = growRodTree(random, rods);
    const circuit = tree && new Circuit(random, tree);
    if (!circuit?.build(recipe) || circuit.missing > mostMissing) continue;
    if (recipe.unsafeForks > 0 && !circuit.hasUnsafeFork) continue;
    const level = assemble(circuit);
    if (isSolvable(level)) candidates.push({ level, penalty: penaltyOf(level, circuit) });
  }
  return candidates.sort((a, b) => a.penalty - b.penalty)[0];
}

/** Two forks can each wait for the other. */
function isSolvable(level: Level): boolean {
  return !new Greedy(puzzleOf(startPlay(level)), () => undefined).run().isGone.includes(false);
}

/** Corners, stray buttons and missing parts count against a level, and a long chain counts for it. */
function penaltyOf(level: Level, { board, wires, missing }: Circuit): number {
  const corners = level.wires.reduce((total, { via }) => total + via.length, 0);
  const offBorder = wires.filter(({ path }) => !isOnBorder(board, path[0])).length;
  const chain = Math.max(...wires.map(({ rod }) => rod.depth));
  return corners + 5 * offBorder + 8 * missing - 3 * chain;
}
