import type { Action, Color, Move, Position, State } from '@proj/fish-core';

/** An answer, given at once or by a promise. */
export type Reply<T> = T | PromiseLike<T>;

/**
 * Whoever plays: a strategy, a person or a remote program. A `Strategy` is one as it stands. The
 * `signal` of a call aborts if this participant is eliminated, or the game is aborted.
 */
export interface Participant {
  /** The name that the record gives it. */
  readonly name?: string;
  /** Says that a tournament begins. */
  start?(signal: AbortSignal): Reply<void>;
  /** Says that a game begins, and which colour the participant has in it. */
  playingAs?(color: Color, signal: AbortSignal): Reply<void>;
  /** Says which colours its opponents have. */
  playingWith?(opponents: readonly Color[], signal: AbortSignal): Reply<void>;
  /** Asks where to place a penguin. The participant is the first player of the state. */
  place(state: State, signal: AbortSignal): Reply<Position>;
  /**
   * Asks for a move. `movesSince` has one move for each opponent since the participant's last move,
   * oldest first. It is empty on the first turn, and after any skip or elimination.
   */
  move(state: State, movesSince: readonly Move[], signal: AbortSignal): Reply<Action>;
  /** Says that the tournament is over, and whether the participant won it. */
  end?(hasWon: boolean, signal: AbortSignal): Reply<void>;
}
