import type { Action } from './move.js';
import type { Position } from './position.js';
import type { State } from './state.js';

/** A way to play. Both functions decide for the first player of the state. */
export interface Strategy {
  /** Returns the tile to place a penguin on. */
  readonly place: (state: State) => Position;
  /** Returns the move to make, or `false` only when the player has none. */
  readonly move: (state: State) => Action;
}
