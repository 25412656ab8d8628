import type { Action, Position } from '@proj/fish-core';

/** A draw is a share of the highest score. */
export type Outcome = 'win' | 'draw' | 'loss';

export interface RankedChoice<T> {
  readonly choice: T;
  /** The expected final margin of the mover over its best opponent, in fish. */
  readonly score: number;
  /** The play that the engine expects, starting with the choice. It may stop at any point. */
  readonly line: readonly (T extends Position ? Position : Action)[];
  /** What this choice leads to. Only there when it is proven. */
  readonly outcome?: Outcome;
}

export interface Analysis<T> {
  /** Best first. Empty only if there is no legal choice. */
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
