import type { Move, Position, State } from '@proj/fish-core';

/** A game as `self-play.ts` prints it. Skipped turns are left out. */
export interface Game {
  readonly start: State;
  readonly turns: readonly Turn[];
}

export interface Turn {
  /** What the search found best, and its score. */
  readonly choice: Move | Position;
  readonly score: number;
  readonly exact: boolean;
  /** The random choice that was played in its place, if any. */
  readonly instead?: Move | Position;
}
