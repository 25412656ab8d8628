import { requireWithin } from '../input/problem.js';
import type { Level } from '../level/level.js';
import { type FormatOption, generateLevel, MAX_SEED } from './generate.js';

/** By format. Junctions make a level hard, so those of format 2 can be smaller. */
const SERIES = { 1: { fewestRods: 16, step: 2 }, 2: { fewestRods: 6, step: 1 } };
const SIZES = 13;

/**
 * Generates a level of the endless series that follows the campaign. Sizes rise, and start over after
 * 13 levels: from 16 rods to 40 in format 1, and from 6 to 18 in format 2.
 *
 * @param number - The level's place in the series, from 1 to 2^32 - 1.
 * @returns A valid, solvable level named `Endless N`.
 * @throws `SlideError` with `out-of-range` for any other number.
 */
export function endlessLevel(number: number, { format = 1 }: FormatOption = {}): Level {
  requireWithin('level', number, 1, MAX_SEED);
  requireWithin('format', format, 1, 2);
  const rods = SERIES[format].fewestRods + SERIES[format].step * ((number - 1) % SIZES);
  return { ...generateLevel({ seed: number, rods, format }), name: `Endless ${number}` };
}
