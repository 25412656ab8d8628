import type { BoardSize, Move, Position, State } from '@proj/fish-core';
import { destinationOf, LONG_PLAN, packStep, type Step } from './movepick.js';
import { ExactSearch } from './exact-search.js';
import { NONE, SIDES, type Tile } from './grid.js';
import { Ice } from './position.js';
import { Solo } from './upper-bound.js';
import type { Watchdog } from './stop-poller.js';

interface Best {
  readonly from: Tile;
  readonly step: Step;
  readonly gain: number;
}

interface Root {
  readonly ice: Ice;
  readonly solo: Solo;
  readonly search: ExactSearch;
  readonly depth: number;
  /** The tiles of the mover's penguins, in tie-break order. */
  readonly origins: readonly Tile[];
}

/** The maximin move, unless the first player has none. */
export function searchRoot(
  state: State,
  size: BoardSize,
  depth: number,
  watchdog: Watchdog,
): { move: Move; gain: number } | undefined {
  watchdog.spend(1);
  const ice = new Ice(state, size);
  if (ice.richPenguin(1, 1) === NONE) return undefined;
  const origins = ice.penguins.slice(0, ice.firstPenguin[1]).sort((a, b) => a - b);

  // A shallow search is over before this would pay.
  if (depth > 2) ice.discountUnreachable();
  const solo = new Solo(ice, watchdog);
  const root = { ice, solo, search: new ExactSearch(ice, solo, watchdog, depth), depth, origins };
  const { from, step, gain } = depth < LONG_PLAN ? countDown(root) : countUp(root);

  const positionOf = (
    tile: Tile,
  ): Position => [Math.floor(tile / size.columns), tile % size.columns];
  return { move: [positionOf(from), positionOf(destinationOf(step))], gain };
}

/**
 * Asks for the most that could be gained, and then for one fish less at a time, of the moves in
 * tie-break order. The first yes is the best gain, and the move that the tie-break prefers.
 */
function countDown({ ice, solo, search, depth, origins }: Root): Best {
  const steps: (Step[] | undefined)[] = [];
  // Any move gains a fish, so the loop ends.
  for (let gain = ice.stock.ceiling(depth);; gain--) {
    if (!solo.mightGain(depth, gain, NONE)) continue;
    for (let index = 0; index < origins.length; index++) {
      const from = origins[index];
      if (ice.fish[from] + ice.stock.ceiling(depth - 1) < gain) continue;
      for (const step of steps[index] ??= stepsFrom(ice, from)) {
        if (search.winsBy(step, depth, gain)) return { from, step, gain };
      }
    }
  }
}

/** For deep searches, whose ceiling is far too high: asks each move for one more than the best yet. */
function countUp({ ice, search, depth, origins }: Root): Best {
  let best: Best = { from: NONE, step: NONE, gain: 0 };
  for (const from of origins) {
    for (const step of stepsFrom(ice, from)) {
      while (search.winsBy(step, depth, best.gain + 1)) best = { from, step, gain: best.gain + 1 };
    }
  }
  return best;
}

/** A penguin's moves, by destination. There are few, so inserting beats sorting. */
function stepsFrom({ next, isFree }: Ice, from: Tile): Step[] {
  const steps: Step[] = [];
  for (let direction = 0; direction < SIDES; direction++) {
    let to = next[from * SIDES + direction];
    for (; isFree[to] !== 0; to = next[to * SIDES + direction]) {
      const step = packStep(to, direction);
      let at = steps.length;
      for (; at > 0 && steps[at - 1] > step; at--) steps[at] = steps[at - 1];
      steps[at] = step;
    }
  }
  return steps;
}
