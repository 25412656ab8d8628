import type { Level } from '../level/level.js';
import { startPlay } from '../play/play.js';
import { requireWithin } from '../input/problem.js';
import { Greedy } from '../solver/greedy.js';
import { puzzleOf } from '../solver/puzzle.js';
import { assemble } from './assemble.js';
import { Circuit } from './circuit.js';
import { Dice } from './dice.js';
import { type Recipe, recipeFor } from './recipe.js';
import { growTangle } from './tangle.js';

export interface GenerateOptions {
  /** From 0 to 2^32 - 1. */
  readonly seed: number;
  /** From 2 to 40. */
  readonly rods: number;
}

interface Candidate {
  readonly level: Level;
  readonly untidiness: number;
}

/** The tidiest of this many sound levels is kept, or of fewer if they take too many tries. */
const CANDIDATES = 3;
const ENOUGH_TRIES = 25;

/** A valid, solvable level. The same options give the same level on every machine. */
export function generateLevel({ seed, rods }: GenerateOptions): Level {
  requireWithin('seed', seed, 0, 2 ** 32 - 1);
  requireWithin('rods', rods, 2, 40);
  return { ...cook(seed, recipeFor(rods)).level, name: `Seed ${seed}, ${rods} rods` };
}

/** With `isExact`, it has everything in the recipe. Otherwise up to a quarter may be missing. */
export function cook(seed: number, recipe: Recipe, isExact = false): Candidate {
  const { rods, ...extras } = recipe;
  const mostMissing = isExact ? 0 : Object.values(extras).reduce((a, b) => a + b) / 4;
  const dice = new Dice(seed);
  const candidates: Candidate[] = [];
  for (let tries = 0; candidates.length < (tries < ENOUGH_TRIES ? CANDIDATES : 1); tries++) {
    const pins = growTangle(dice, rods);
    const circuit = pins && new Circuit(dice, pins);
    if (!circuit?.build(recipe) || circuit.missing > mostMissing) continue;
    if (recipe.traps > 0 && !circuit.hasTrap) continue;
    const level = assemble(circuit);
    if (isSolvable(level)) candidates.push({ level, untidiness: untidiness(level, circuit) });
  }
  return candidates.sort((a, b) => a.untidiness - b.untidiness)[0];
}

/** Two forks can each wait for the other. */
function isSolvable(level: Level): boolean {
  return !new Greedy(puzzleOf(startPlay(level)), () => undefined).run().isGone.includes(false);
}

/** Corners, stray buttons and missing parts count against a level, and a long chain counts for it. */
function untidiness({ wires }: Level, { sheet, traces, missing }: Circuit): number {
  const corners = wires.reduce((total, { via }) => total + via.length, 0);
  const inland = traces.filter(({ path }) => !sheet.isOnRim(path[0])).length;
  return corners + 5 * inland + 8 * missing - 3 * Math.max(...traces.map(({ pin }) => pin.depth));
}
