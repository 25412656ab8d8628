import { COLORS, type GameResult } from '@proj/fish-core';
import type { TournamentResult } from './types.js';

/** A finished game of a tournament. An observer's `game` notice is one. */
export interface TournamentGame {
  /** Who played red, white, brown and black, each as its index among the participants. */
  readonly players: readonly number[];
  /** How it ended. */
  readonly result: Pick<GameResult, 'winners' | 'ranking'>;
}

/** How far one participant has come in a tournament. */
export interface TournamentStanding {
  /** Those who came equally far share a rank, and the next rank is skipped: 1, 2, 2, 4. */
  readonly rank: number;
  /** Its index among the participants. */
  readonly player: number;
  /** It is `playing` while it can still win. */
  readonly status: 'won' | 'playing' | 'knocked-out' | 'failed';
  /** How many games it finished. */
  readonly games: number;
  /** How many of those it won, alone or not. */
  readonly wins: number;
  /** Its fish in the games from which it was not eliminated. */
  readonly fish: number;
}

/**
 * Returns the standings of a tournament of so many players, best first, after some of its games.
 * Players rank by the games that they won, and those that failed come last. While the tournament
 * goes on, pass the failures so far and no winners.
 */
export function tournamentStandings(
  playerCount: number,
  games: readonly TournamentGame[],
  { winners, failed }: Pick<TournamentResult, 'winners' | 'failed'>,
): TournamentStanding[] {
  const totals = Array.from({ length: playerCount }, () => ({ games: 0, wins: 0, fish: 0 }));
  for (const { players, result } of games) {
    for (const [seat, player] of players.entries()) {
      const total = totals[player];
      if (!total) continue;
      total.games++;
      if (result.winners.some((color) => color === COLORS[seat])) total.wins++;
      total.fish += result.ranking.find(({ color }) => color === COLORS[seat])?.score ?? 0;
    }
  }

  const [won, failures] = [new Set(winners), new Set(failed.map(({ player }) => player))];
  const statusOf = (player: number, isUnbeaten: boolean): TournamentStanding['status'] => {
    if (failures.has(player)) return 'failed';
    return won.has(player) ? 'won' : isUnbeaten ? 'playing' : 'knocked-out';
  };
  const progress = ({ status, wins }: Omit<TournamentStanding, 'rank'>): number =>
    status === 'failed' ? -1 : wins + (status === 'knocked-out' ? 0 : 0.5);
  const rows = totals
    .map((total, player) => ({
      player,
      status: statusOf(player, total.wins === total.games),
      ...total,
    }))
    .sort((a, b) => progress(b) - progress(a));

  const ranks = new Map<number, number>();
  return rows.map((row, place) => {
    const rank = ranks.get(progress(row)) ?? place + 1;
    ranks.set(progress(row), rank);
    return { rank, ...row };
  });
}
