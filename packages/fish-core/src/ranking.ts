import { fishAt } from './board.js';
import type { Color, State } from './state.js';

export interface Standing {
  /** 1 for every winner. Tied players share a rank, and the next rank is skipped: 1, 1, 3. */
  readonly rank: number;
  readonly color: Color;
  readonly score: number;
}

/**
 * The players by the score they would end with if the game ended now, best first: under the classic
 * rules, that includes the fish under their penguins. Tied players keep their order of play.
 */
export function ranking({ players, board, rules }: State): Standing[] {
  const totals = players.map(({ color, score, places }) => ({
    color,
    score: rules ? places.reduce((total, place) => total + fishAt(board, place), score) : score,
  }));
  return totals
    .map(({ color, score }) => ({
      rank: 1 + totals.filter((other) => other.score > score).length,
      color,
      score,
    }))
    .sort((a, b) => a.rank - b.rank);
}
