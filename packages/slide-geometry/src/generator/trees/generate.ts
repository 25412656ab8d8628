import { isOnBorder } from '../../geometry/router.js';
import type { Level } from '../../level/level.js';
import { startPlay } from '../../play/play.js';
import { Greedy } from '../../solver/greedy.js';
import { puzzleOf } from '../../solver/puzzle.js';
import { Random } from '../random.js';
import { assemble } from './assemble.js';
import type { Recipe } from './recipe.js';
import { growRodTree } from './rod-tree.js';
import { Wiring } from './wiring.js';

interface Candidate {
  readonly level: Level;
  readonly penalty: number;
}

/** The tidiest of this many sound levels is kept, or of fewer if they take too many tries. */
const CANDIDATES = 3;
const ENOUGH_TRIES = 25;

/** With `isExact`, it has everything in the recipe. Otherwise up to a quarter may be missing. */
export function generateFromRecipe(seed: number, recipe: Recipe, isExact = false): Candidate {
  const { rods, ...extras } = recipe;
  const mostMissing = isExact ? 0 : Object.values(extras).reduce((a, b) => a + b) / 4;
  const random = new Random(seed);
  const candidates: Candidate[] = [];
  for (let tries = 0; candidates.length < (tries < ENOUGH_TRIES ? CANDIDATES : 1); tries++) {
    const tree = growRodTree(random, rods);
    const wiring = tree && new Wiring(random, tree);
    if (!wiring?.build(recipe) || wiring.missing > mostMissing) continue;
    if (recipe.unsafeForks > 0 && !wiring.hasUnsafeFork) continue;
    const level = assemble(wiring);
    if (isSolvable(level)) candidates.push({ level, penalty: penaltyOf(level, wiring) });
  }
  return candidates.sort((a, b) => a.penalty - b.penalty)[0];
}

/** Two forks can each wait for the other. */
function isSolvable(level: Level): boolean {
  return !new Greedy(puzzleOf(startPlay(level)), () => undefined).run().isGone.includes(false);
}

/** Corners, stray buttons and missing parts count against a level, and a long chain counts for it. */
function penaltyOf(level: Level, { board, wires, missing }: Wiring): number {
  const corners = level.wires.reduce((total, { via }) => total + via.length, 0);
  const offBorder = wires.filter(({ path }) => !isOnBorder(board, path[0])).length;
  const chain = Math.max(...wires.map(({ rod }) => rod.depth));
  return corners + 5 * offBorder + 8 * missing - 3 * chain;
}
