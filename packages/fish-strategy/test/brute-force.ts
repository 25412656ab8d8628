import {
  applyMove,
  isGameOver,
  legalMoves,
  legalPlacements,
  placePenguin,
  ranking,
} from '@proj/fish-core';
import type { Color, State } from '@proj/fish-core';

/** The player's lead over its best opponent if the game ended now. */
export function marginOf(state: State, color: Color): number {
  const standings = ranking(state);
  const scores = (isOwn: boolean) =>
    standings.filter((standing) => (standing.color === color) === isOwn).map(({ score }) => score);
  return scores(true)[0] - Math.max(0, ...scores(false));
}

/**
 * The final margin that the player can force against all the others together, by trying everything.
 * Players first place in turn until each has `penguins`.
 */
export function bruteForce(color: Color, penguins = 0): (state: State) => number {
  const known = new Map<string, number>();

  function successors(state: State): State[] {
    const [mover, ...others] = state.players;
    const skipped = [{ ...state, players: [...others, mover] }];
    const tiles = state.players.some(({ places }) => places.length < penguins)
      ? legalPlacements(state)
      : [];
    if (tiles.length > 0) {
      return mover.places.length < penguins ? tiles.map((at) => placePenguin(state, at)) : skipped;
    }
    const moves = legalMoves(state);
    if (moves.length > 0) return moves.map((move) => applyMove(state, move));
    return isGameOver(state) ? [] : skipped;
  }

  return function solve(state: State): number {
    const key = JSON.stringify(state);
    let margin = known.get(key);
    if (margin === undefined) {
      const margins = successors(state).map(solve);
      const best = state.players[0].color === color ? Math.max : Math.min;
      margin = margins.length > 0 ? best(...margins) : marginOf(state, color);
      known.set(key, margin);
    }
    return margin;
  };
}
