import type { Color, State } from './state.js';

export interface Standing {
  /** 1 for every winner. Tied players share a rank, and the next rank is skipped: 1, 1, 3. */
  readonly rank: number;
  readonly color: Color;
  readonly score: number;
}

/** The players by score, best first. Tied players keep their order of play. */
export function ranking({ players }: State): Standing[] {
  return players
    .map(({ color, score }) => ({
      rank: 1 + players.filter((other) => other.score > score).length,
      color,
      score,
    }))
    .sort((a, b) => a.rank - b.rank);
}
