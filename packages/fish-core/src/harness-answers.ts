import type { XboardInput } from './json/harness-input.js';
import { applyMove, reachableFrom } from './move.js';
import { requireShape } from './shape.js';
import type { State } from './state.js';

/**
 * Returns the answer of `xboard`: how many tiles one move can reach from the position. Throws a
 * `FishError` if there is no tile there.
 */
export function xboardAnswer({ board, position }: XboardInput): number {
  return reachableFrom({ players: [], board }, position).length;
}

/**
 * Returns the answer of `xstate`: the state after the first player's first penguin moves one tile
 * in the first open direction. It is `false` if that penguin cannot move, or there is none.
 */
export function xstateAnswer(state: State): State | false {
  requireShape(state);
  const from = state.players[0]?.places[0];
  const to = from && reachableFrom(state, from)[0];
  return to ? applyMove(state, [from, to]) : false;
}
