import { unwrap } from '@proj/common/fish';
import { applyMove, formatPosition, parseState, reachableFrom, type State } from '@proj/fish-core';
import type { Explained } from './explained.js';

/**
 * Returns the answer of `xstate`: the state after the first player's first penguin moves one tile
 * in the first open direction. It is `false` if that penguin cannot move, or there is none. Throws a
 * `FishError` for a state that `parseState` refuses.
 */
export function xstateAnswer(state: State): State | false {
  return xstateReason(state).answer;
}

export function xstateReason(input: State): Explained<State | false> {
  const state = unwrap(parseState(input));
  const from = state.players[0]?.places[0];
  const to = from && reachableFrom(state, from)[0];
  if (!to) {
    return { answer: false, reason: 'The first player has no first penguin, or it cannot move.' };
  }
  const reason = `The first penguin steps to ${formatPosition(to)}, its first open neighbour `
    + 'clockwise from north. The board is written padded to a rectangle.';
  return { answer: applyMove(state, [from, to]), reason, move: [from, to] };
}
