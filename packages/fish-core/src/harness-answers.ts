import type { XboardInput } from './json/harness-input.js';
import { applyMove, reachableFrom } from './move.js';
import type { State } from './state.js';

/** How many tiles one move can reach from the position. */
export function xboardAnswer({ board, position }: XboardInput): number {
  return reachableFrom({ players: [], board }, position).length;
}

/**
 * The state after the first player's first penguin moves one tile in the first open direction;
 * `false` if it cannot, or there is no such penguin.
 */
export function xstateAnswer(state: State): State | false {
  const from = state.players[0]?.places[0];
  const to = from && reachableFrom(state, from)[0];
  return to ? applyMove(state, [from, to]) : false;
}
