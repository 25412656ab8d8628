import { COLORS } from '@proj/fish-core';
import { raise } from '@proj/fish-core/problems';
import { fitRatings } from './ratings.js';
import {
  type Estimate,
  type MatchGame,
  type PlayerStatistics,
  statisticsOf,
} from './statistics.js';

/** How one player did in a league. */
export interface RatedPlayer extends PlayerStatistics {
  /** Its strength on the Elo scale, on which the mean of the league is 0. It is always finite. */
  readonly rating: Estimate;
}

/** How two players did against each other, at tables of any size. */
export interface Pairing {
  /** Their numbers, the lower first. */
  readonly players: readonly [number, number];
  /** How many games they were both in. One that both forfeited is no win, draw or loss. */
  readonly games: number;
  /** Games in which the first finished ahead of the second. To forfeit is to finish last. */
  readonly wins: number;
  /** Games in which they finished level. */
  readonly draws: number;
  /** Games in which the first finished behind the second. */
  readonly losses: number;
}

/** The sums of a league. */
export interface LeagueStatistics {
  /** How many games they cover. */
  readonly games: number;
  /** In the order in which the players were given. */
  readonly players: readonly RatedPlayer[];
  /** One for every two players that have met, in the order of their numbers. */
  readonly pairings: readonly Pairing[];
}

/** `points` and `weight` are what the ratings are fitted to. */
type Tally = { -readonly [Key in keyof Pairing]: Pairing[Key] } & {
  points: number;
  weight: number;
};

/**
 * Returns the wins, scores, pairings and Bradley-Terry ratings of so many players over any finished
 * games between them. Throws a `FishError` if a game seats a player that is not one of them.
 *
 * @example
 * ```ts
 * import { leagueStatistics } from '@proj/fish-referee';
 *
 * const ranking = [{ rank: 1, color: 'red', score: 9 }, { rank: 2, color: 'white', score: 4 }] as const;
 * const game = { seating: [0, 1], result: { winners: ['red'], ranking, eliminated: [] } } as const;
 * const { players } = leagueStatistics(2, [game, game, game]);
 * console.log(players.map(({ rating }) => Math.round(rating.value))); // => [ 169, -169 ]
 * ```
 */
export function leagueStatistics(
  playerCount: number,
  games: readonly MatchGame[],
): LeagueStatistics {
  const gamesOf = Array.from({ length: playerCount }, (): MatchGame[] => []);
  for (const game of games) {
    for (const player of game.seating) {
      (gamesOf[player] ?? raise('no-such-player', `there is no player ${player}`)).push(game);
    }
  }
  const tallies = gamesOf.flatMap((own, player) => talliesOf(player, own));
  return {
    games: games.length,
    players: fitRatings(playerCount, tallies).map((rating, player) => ({
      ...statisticsOf(player, gamesOf[player] ?? []),
      rating,
    })),
    pairings: tallies.map(({ players, games, wins, draws, losses }) => ({
      players,
      games,
      wins,
      draws,
      losses,
    })),
  };
}

/** How a player did against each player with a higher number. */
function talliesOf(player: number, games: readonly MatchGame[]): Tally[] {
  const tallies = new Map<number, Tally>();
  for (const game of games) {
    // The comparisons within one game are not independent: among n equal players, the variance of a
    // player's place is (n + 1) / 3 times that of as many separate games.
    const weight = 3 / (game.seating.length + 1);
    for (const rival of game.seating.filter((other) => other > player)) {
      const tally = tallies.get(rival) ?? {
        players: [player, rival],
        games: 0,
        wins: 0,
        draws: 0,
        losses: 0,
        points: 0,
        weight: 0,
      };
      tallies.set(rival, tally);
      tally.games++;
      const lead = rankOf(rival, game) - rankOf(player, game);
      // Both forfeited.
      if (Number.isNaN(lead)) continue;
      tally[lead > 0 ? 'wins' : lead < 0 ? 'losses' : 'draws']++;
      tally.points += weight * (1 + Math.sign(lead)) / 2;
      tally.weight += weight;
    }
  }
  return [...tallies.values()].sort((a, b) => a.players[1] - b.players[1]);
}

function rankOf(player: number, { seating, result }: MatchGame): number {
  const own = COLORS[seating.indexOf(player)];
  return result.ranking.find(({ color }) => color === own)?.rank ?? Infinity;
}
