import type { Action, Color, Move, Position, State } from '@proj/fish-core';

export type Reply<T> = T | PromiseLike<T>;

/**
 * Whoever plays: a strategy, a person or a remote program. A `Strategy` is one as it stands. The
 * `signal` of a call aborts if this participant is eliminated, or the game is aborted.
 */
export interface Participant {
  /** For the record. */
  readonly name?: string;
  /** A tournament begins. */
  start?(signal: AbortSignal): Reply<void>;
  playingAs?(color: Color, signal: AbortSignal): Reply<void>;
  playingWith?(opponents: readonly Color[], signal: AbortSignal): Reply<void>;
  /** The participant is the first player of the state. */
  place(state: State, signal: AbortSignal): Reply<Position>;
  /** `movesSince` its last turn is empty on its first, and after an elimination. */
  move(state: State, movesSince: readonly Move[], signal: AbortSignal): Reply<Action>;
  /** The tournament is over. */
  end?(hasWon: boolean, signal: AbortSignal): Reply<void>;
}
