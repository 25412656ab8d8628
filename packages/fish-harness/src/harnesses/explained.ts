import type { Move, Position, State } from '@proj/fish-core';
import type { NeighbourVerdict } from '@proj/fish-strategy';

/** How long an answer may take. */
export interface AnswerOptions {
  /** Asked every few milliseconds while `xstrategy` or `xref` searches. Return true to give up. */
  readonly shouldStop?: () => boolean;
}

/** An answer with its reason, and what to draw to show it. */
export interface Explained<Answer> {
  /** What the harness prints. */
  readonly answer: Answer;
  /** For people: why that is the answer. */
  readonly reason: string;
  /** The state to draw, if that is not the input's. */
  readonly state?: State;
  /** The move that the answer makes, if it makes one. */
  readonly move?: Move;
  /** The tiles that were counted or considered. */
  readonly tiles?: readonly Position[];
  /** For `xtree`, the verdict on each of the six neighbours. */
  readonly neighbours?: readonly NeighbourVerdict[];
}
