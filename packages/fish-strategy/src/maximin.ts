import { raise } from '@proj/common/fish';
import { boardSize, MAX_DEPTH, type Move, type State } from '@proj/fish-core';
import { checkState, checkStateLazily } from './check-state.js';
import { searchRoot } from './maximin/root.js';
import { MAX_SHALLOW_DEPTH, ShallowSearch } from './maximin/shallow/search.js';
import { SearchStopped, StopPoller } from './maximin/stop-poller.js';

/** How far `maximin` looks ahead, and when it gives up. */
export interface MaximinOptions {
  /** How many turns of its own the mover looks ahead, from 1 to 64. */
  readonly depth: number;
  /** Asked at the start and then every few milliseconds. Return true to give up. */
  readonly shouldStop?: () => boolean;
}

/** What `maximin` found. Test `kind` to tell the three cases apart. */
export type MaximinResult = {
  /** The search finished. */
  readonly kind: 'move';
  /** The best move. */
  readonly move: Move;
  /** The fish that the mover is sure to add to its score within the depth. */
  readonly gain: number;
} | {
  /** The first player has no move, or there is no player. */
  readonly kind: 'stuck';
} | {
  /** `shouldStop` ended the search. There is no best guess: an answer is exact or absent. */
  readonly kind: 'stopped';
};

/**
 * Returns the move that gives the first player the highest score after `depth` of its turns, if
 * every opponent plays to keep that score low. Ties go to the move that `compareMoves` puts first.
 *
 * Throws a `FishError` for a depth that is not a whole number from 1 to 64, or a state that
 * `parseState` refuses. At depth 1 or 2 on a board of over 400 tiles, a bad tile is noticed only if
 * the search looks at it.
 *
 * @example
 * ```ts
 * import type { State } from '@proj/fish-core';
 * import { maximin } from '@proj/fish-strategy';
 *
 * const state: State = {
 *   board: [[1, 2, 3], [4, 0, 2], [2, 5, 1], [3, 1, 2]],
 *   players: [
 *     { color: 'red', score: 0, places: [[0, 0]] },
 *     { color: 'white', score: 0, places: [[3, 2]] },
 *   ],
 * };
 * console.log(JSON.stringify(maximin(state, { depth: 2 })));
 * // => {"kind":"move","move":[[0,0],[2,1]],"gain":6}
 * ```
 */
export function maximin(state: State, { depth, shouldStop }: MaximinOptions): MaximinResult {
  requireDepth(depth);
  const isShallow = depth <= MAX_SHALLOW_DEPTH;
  const checked = isShallow ? checkStateLazily(state) : checkState(state);
  if (checked.players.length === 0) return { kind: 'stuck' };

  try {
    const poller = new StopPoller(shouldStop);
    poller.countNodes(1);
    const best = isShallow
      ? new ShallowSearch(checked, poller).best(depth)
      : searchRoot(checked, boardSize(checked.board), depth, poller);
    return best ? { kind: 'move', move: best.move, gain: best.gain } : { kind: 'stuck' };
  } catch (error) {
    if (error instanceof SearchStopped) return { kind: 'stopped' };
    throw error;
  }
}

export function requireDepth(depth: number): void {
  if (Number.isInteger(depth) && depth >= 1 && depth <= MAX_DEPTH) return;
  const code = depth > MAX_DEPTH ? 'past-limit' : 'out-of-range';
  raise(code, `expected a whole number from 1 to ${MAX_DEPTH}, got ${depth}`, ['depth']);
}
