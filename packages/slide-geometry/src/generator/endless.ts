import { requireWithin } from '../input/problem.js';
import type { Level } from '../level/level.js';
import { generateLevel, MAX_SEED } from './generate.js';

const FEWEST_RODS = 16;
const SIZES = 13;

/**
 * Generates a level of the endless series that follows the campaign. Sizes rise from 16 rods to 40
 * in steps of two, and then start over.
 *
 * @param number - The level's place in the series, from 1 to 2^32 - 1.
 * @returns A valid, solvable level named `Endless N`.
 * @throws `SlideError` with `out-of-range` for any other number.
 */
export function endlessLevel(number: number): Level {
  requireWithin('level', number, 1, MAX_SEED);
  const rods = FEWEST_RODS + 2 * ((number - 1) % SIZES);
  return { ...generateLevel({ seed: number, rods }), name: `Endless ${number}` };
}
