import type { BoardSize, Move, Position, State } from '@proj/fish-core';
import { destinationOf, packStep, type Step } from './candidates.js';
import { ExactSearch } from './exact-search.js';
import { NONE, SIDES, type Tile } from './grid.js';
import { Ice } from './ice.js';
import { Solo } from './solo.js';
import type { Watchdog } from './watchdog.js';

/**
 * The maximin move, unless the first player has none. It asks for the most that could be gained,
 * and then for one fish less at a time, of the moves in tie-break order. The first yes is
 * therefore the best gain, and of the moves that have it the one that the tie-break prefers.
 */
export function searchRoot(
  state: State,
  size: BoardSize,
  depth: number,
  watchdog: Watchdog,
): { move: Move; gain: number } | undefined {
  const ice = new Ice(state, size);
  if (ice.richPenguin(1, 1) === NONE) return undefined;
  const origins = ice.penguins.slice(0, ice.firstPenguin[1]).sort((a, b) => a - b);

  // A shallow search is over before this would pay.
  if (depth > 2) ice.discountUnreachable();
  const solo = new Solo(ice, watchdog);
  const search = new ExactSearch(ice, solo, watchdog, depth);
  const positionOf = (
    tile: Tile,
  ): Position => [Math.floor(tile / size.columns), tile % size.columns];

  // Any move gains a fish, so the loop ends.
  for (let gain = ice.stock.ceiling(depth);; gain--) {
    watchdog.spend(1);
    if (!solo.mightGain(depth, gain, NONE)) continue;
    for (const from of origins) {
      if (ice.fish[from] + ice.stock.ceiling(depth - 1) < gain) continue;
      for (const step of stepsFrom(ice, from)) {
        if (!search.winsBy(step, depth, gain)) continue;
        return { move: [positionOf(from), positionOf(destinationOf(step))], gain };
      }
    }
  }
}

/** A penguin's moves, by destination. */
function stepsFrom({ next, isFree }: Ice, from: Tile): Step[] {
  const steps: Step[] = [];
  for (let direction = 0; direction < SIDES; direction++) {
    let to = next[from * SIDES + direction];
    for (; isFree[to] !== 0; to = next[to * SIDES + direction]) steps.push(packStep(to, direction));
  }
  return steps.sort((a, b) => a - b);
}
