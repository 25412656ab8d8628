import { problem } from '@proj/common';
import { type Problem, raiseIfAny } from '@proj/common/fish';
import { allPositions, fishAt } from './board.js';
import { Occupancy } from './occupancy.js';
import { copyPosition, formatPosition, type Position } from './position.js';
import { requireShape } from './shape.js';
import { endTurn, isStartingTile, noPlayers, type State } from './state.js';

/** Returns the tiles that a penguin may be placed on, in reading order. */
export function legalPlacements(state: State): Position[] {
  const occupancy = new Occupancy(state);
  return allPositions(occupancy.size).filter((position) =>
    occupancy.isFree(position) && isStartingTile(fishAt(state.board, position), state.rules)
  );
}

/** Returns why the first player may not place a penguin there, or `undefined` if it may. */
export function whyNotPlace(state: State, position: Position): Problem | undefined {
  requireShape(state);
  if (state.players.length === 0) return noPlayers();
  const notFree = new Occupancy(state).whyNotFree(position);
  const fish = fishAt(state.board, position);
  if (notFree || isStartingTile(fish, state.rules)) return notFree;
  const tile = `${formatPosition(position)} has ${fish} fish`;
  return problem('not-one-fish', `${tile}, and the classic rules place only on one-fish tiles`);
}

/**
 * Returns the state after the first player places a penguin and ends its turn. Throws a `FishError`
 * if the placement is illegal. A state does not say how many players began the game, so the caller
 * decides when placing is over: see `penguinsPerPlayer`.
 */
export function placePenguin(state: State, position: Position): State {
  raiseIfAny(whyNotPlace(state, position));
  return endTurn(state, (mover) => ({
    ...mover,
    places: [...mover.places, copyPosition(position)],
  }));
}
