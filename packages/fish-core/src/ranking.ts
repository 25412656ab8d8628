import { fishOn } from './board.js';
import { requireShape } from './shape.js';
import type { Color, State } from './state.js';

/** A player's place in the ranking. */
export interface Standing {
  /** 1 for every winner. Tied players share a rank, and the next rank is skipped: 1, 1, 3. */
  readonly rank: number;
  /** Whose place it is. */
  readonly color: Color;
  /** The fish that it would end with. */
  readonly score: number;
}

/**
 * Returns the players, best first, by the score they would have if the game ended now. Under the
 * classic rules that includes the fish under their penguins. Tied players keep their order of play.
 */
export function ranking(state: State): Standing[] {
  requireShape(state);
  const { players, board, rules } = state;
  const totals = players.map(({ color, score, places }) => ({
    color,
    score: rules === 'classic' ? score + fishOn(board, places) : score,
  }));
  return totals
    .map(({ color, score }) => ({
      rank: 1 + totals.filter((other) => other.score > score).length,
      color,
      score,
    }))
    .sort((a, b) => a.rank - b.rank);
}
