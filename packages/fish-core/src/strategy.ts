import type { Action } from './move.js';
import type { Position } from './position.js';
import type { State } from './state.js';

/** A way to play. Both functions decide for the first player of the state. */
export interface Strategy {
  readonly place: (state: State) => Position;
  /** Answers `false` only when the player has no move. */
  readonly move: (state: State) => Action;
}
