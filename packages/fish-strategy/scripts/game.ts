import type { Move, Position, State } from '@proj/fish-core';

/** A game of self-play, for as long as any tile is shared. Skipped turns are left out. */
export interface Game {
  readonly start: State;
  /** How many each player places. */
  readonly penguins: number;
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
