import type { GameResult } from '@proj/fish-core';

/** A finished game of a match, in which each player is a number from 0. */
export interface MatchGame {
  /** Who played red, white, brown and black. */
  readonly seating: readonly number[];
  /** How the game ended. With neither a `record` nor a `fingerprint`, it is never taken for a repeat. */
  readonly result:
    & Pick<GameResult, 'winners' | 'ranking' | 'eliminated'>
    & Partial<Pick<GameResult, 'record'>>;
  /** `onGame` gives it. Keep it in place of the record, which is far larger. */
  readonly fingerprint?: Fingerprint;
}

/** Two hashes that identify a game. Their values may change from one release to the next. */
export interface Fingerprint {
  /** Of the seating, the rules and the position that the players were given. */
  readonly start: number;
  /** Of the seating, the rules, the board and every event. */
  readonly game: number;
}
