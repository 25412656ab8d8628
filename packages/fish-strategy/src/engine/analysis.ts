import type { Action, Position } from '@proj/fish-core';

/** How a game ends for the mover. A draw is a tie for the highest score. */
export type Outcome = 'win' | 'draw' | 'loss';

/** One move or placement, with what the engine expects of it. */
export interface RankedChoice<T> {
  /** The move, or the position to place on. */
  readonly choice: T;
  /** The expected final margin of the mover over its best opponent, in fish. */
  readonly score: number;
  /** The play that the engine expects, starting with the choice. It may stop at any point. */
  readonly line: readonly (T extends Position ? Position : Action)[];
  /** What this choice leads to. It is present only when it is proven. */
  readonly outcome?: Outcome;
}

/** What `analyse` returns for moves, and `analysePlacement` for positions. */
export interface Analysis<T> {
  /** The choices, best first. It is empty only if there is no legal choice. */
  readonly best: readonly RankedChoice<T>[];
  /** The first choice has an outcome, and no other choice has a better one. */
  readonly proven: boolean;
  /** The scores are exact final margins, and no choice left out has a higher one. */
  readonly exact: boolean;
  /** How many turns ahead the search looked, counting every player's. */
  readonly depth: number;
  /** The work done, in the unit of a node budget. */
  readonly nodes: number;
}
