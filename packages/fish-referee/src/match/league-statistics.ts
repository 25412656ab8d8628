import { raise } from '@proj/common/fish';
import { COLORS } from '@proj/fish-core';
import type { MatchGame } from './match-game.js';
import { type Encounter, fitRatings } from './ratings.js';
import { countRepeats, evidenceIn } from './repeats.js';
import { type Estimate, type PlayerStatistics, statisticsOf } from './statistics.js';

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
  /** How many of those were exactly like an earlier one. They add no weight to any estimate. */
  readonly repeats: number;
  /** In the order in which the players were given. */
  readonly players: readonly RatedPlayer[];
  /** One for every two players that have met, in the order of their numbers. */
  readonly pairings: readonly Pairing[];
}

/** Two players, the lower number first, and the games that they were both in. */
type Meeting = readonly [players: readonly [number, number], games: readonly MatchGame[]];

/**
 * Returns the wins, scores, pairings and Bradley-Terry ratings of so many players over any finished
 * games between them. The counts are of all the games, but the estimates have the weight of the
 * distinct ones only. Throws a `FishError` if a game seats a player that is not one of them.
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
  const meetings = gamesOf.flatMap((own, player) => meetingsOf(player, own));
  return {
    games: games.length,
    repeats: countRepeats(games),
    players: fitRatings(playerCount, meetings.map(encounterOf)).map((rating, player) => ({
      ...statisticsOf(player, gamesOf[player] ?? []),
      rating,
    })),
    pairings: meetings.map(pairingOf),
  };
}

/** A player's games against each player with a higher number. */
function meetingsOf(player: number, games: readonly MatchGame[]): Meeting[] {
  const against: MatchGame[][] = [];
  for (const game of games) {
    for (const rival of game.seating) if (rival > player) (against[rival] ??= []).push(game);
  }
  return against.flatMap((shared, rival): Meeting[] => [[[player, rival], shared]]);
}

function pairingOf([players, games]: Meeting): Pairing {
  const count = (points: number): number =>
    games.filter((game) => pointsBetween(players, game) === points).length;
  return { players, games: games.length, wins: count(1), draws: count(0.5), losses: count(0) };
}

function encounterOf([players, games]: Meeting): Encounter {
  const evidence = evidenceIn(games);
  const encounter = { players, points: 0, weight: 0 };
  for (const game of evidence.sample) {
    const points = pointsBetween(players, game);
    if (points === undefined) continue;
    // The comparisons within one game are not independent: among n equal players, the variance of a
    // player's place is (n + 1) / 3 times that of as many separate games.
    const weight = evidence.weight * 3 / (game.seating.length + 1);
    encounter.points += weight * points;
    encounter.weight += weight;
  }
  return encounter;
}

/** 1 if the first finished ahead and a half if level, or `undefined` if both forfeited. */
function pointsBetween([first, second]: Meeting[0], game: MatchGame): number | undefined {
  const lead = rankOf(second, game) - rankOf(first, game);
  return Number.isNaN(lead) ? undefined : (1 + Math.sign(lead)) / 2;
}

function rankOf(player: number, { seating, result }: MatchGame): number {
  const own = COLORS[seating.indexOf(player)];
  return result.ranking.find(({ color }) => color === own)?.rank ?? Infinity;
}
