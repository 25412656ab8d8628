import { boardSize, MAX_DEPTH, type Move, type State } from '@proj/fish-core';
import { raise } from '@proj/fish-core/problems';
import { checkState } from './check-state.js';
import { searchRoot } from './maximin/root.js';
import { SearchStopped, StopPoller } from './maximin/stop-poller.js';

export interface MaximinOptions {
  /** How many turns of its own the mover looks ahead, from 1 to 64. */
  readonly depth: number;
  /** Asked at the start and then every few milliseconds. Return true to give up. */
  readonly shouldStop?: () => boolean;
}

export type MaximinResult =
  /** `gain` is the fish that the mover is sure to add to its score within the depth. */
  | { readonly kind: 'move'; readonly move: Move; readonly gain: number }
  /** The first player has no move, or there is no player. */
  | { readonly kind: 'stuck' }
  /** `shouldStop` ended the search. There is no best guess: an answer is exact or absent. */
  | { readonly kind: 'stopped' };

/**
 * The move that gives the first player the highest score after `depth` of its turns, if every
 * opponent plays to keep that score low. Ties go to the move that `compareMoves` puts first.
 */
export function maximin(state: State, { depth, shouldStop }: MaximinOptions): MaximinResult {
  requireDepth(depth);
  const checked = checkState(state);
  if (checked.players.length === 0) return { kind: 'stuck' };

  try {
    const best = searchRoot(checked, boardSize(checked.board), depth, new StopPoller(shouldStop));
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
