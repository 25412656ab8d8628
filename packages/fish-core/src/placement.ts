import { allPositions } from './board.js';
import { Ice } from './ice.js';
import { copyPosition, type Position } from './position.js';
import { type Problem, raiseIfAny } from './problem.js';
import { endTurn, noPlayers, type State } from './state.js';

/** The tiles that a penguin may be placed on, in reading order. */
export function legalPlacements(state: State): Position[] {
  const ice = new Ice(state);
  return allPositions(ice.size).filter((position) => ice.isFree(position));
}

/** Why the first player may not place a penguin there, or `undefined` if it may. */
export function whyNotPlace(state: State, position: Position): Problem | undefined {
  return state.players.length === 0 ? noPlayers() : new Ice(state).whyNotFree(position);
}

/**
 * Places a penguin of the first player and ends its turn. A state does not say how many players
 * began the game, so the caller decides when placing is over: see `penguinsPerPlayer`.
 */
export function placePenguin(state: State, position: Position): State {
  raiseIfAny(whyNotPlace(state, position));
  return endTurn(state, (mover) => ({
    ...mover,
    places: [...mover.places, copyPosition(position)],
  }));
}
