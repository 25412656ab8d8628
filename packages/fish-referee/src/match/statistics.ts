import { type Color, COLORS } from '@proj/fish-core';
import type { MatchGame } from './match-game.js';
import { countRepeats, evidenceIn } from './repeats.js';

/** An estimate with its 95% interval. */
export interface Estimate {
  /** The best guess. */
  readonly value: number;
  /** The low end of the interval. */
  readonly low: number;
  /** The high end of the interval. */
  readonly high: number;
}

/** How one player did in a match. */
export interface PlayerStatistics {
  /** Games in which it came first alone. */
  readonly wins: number;
  /** Games in which it shared first place. */
  readonly draws: number;
  /** All other games, forfeits included. */
  readonly losses: number;
  /** Games in which it was eliminated. */
  readonly forfeits: number;
  /** Its share of the points: 1 for a win, split evenly in a draw. Repeats do not narrow it. */
  readonly score: Estimate;
  /** Its mean lead in fish over the best other player, in games with no forfeit, if there were any. */
  readonly margin?: number;
}

/** The sums of a match. */
export interface MatchStatistics {
  /** How many games they cover. */
  readonly games: number;
  /** How many of those were exactly like an earlier one. They add no weight to any estimate. */
  readonly repeats: number;
  /** In the order in which the players were given. */
  readonly players: readonly PlayerStatistics[];
  /** Of two players, how much stronger the first is. A clean sweep is infinite. */
  readonly elo?: Estimate;
}

/**
 * Returns the wins, scores and Elo difference of so many players over some finished games. The counts
 * are of all the games, but the estimates have the weight of the distinct ones only.
 */
export function matchStatistics(playerCount: number, games: readonly MatchGame[]): MatchStatistics {
  const players = Array.from({ length: playerCount }, (_, player) => statisticsOf(player, games));
  // A game that both forfeit says nothing about who is stronger.
  const decided = games.filter(({ result }) => result.winners.length > 0);
  const score = playerCount === 2 && decided.length > 0 ? scoreOf(0, decided) : undefined;
  return {
    games: games.length,
    repeats: countRepeats(games),
    players,
    ...(score
      && { elo: { value: eloOf(score.value), low: eloOf(score.low), high: eloOf(score.high) } }),
  };
}

/** `games` are those in which the player had a seat. */
export function statisticsOf(player: number, games: readonly MatchGame[]): PlayerStatistics {
  const counts = { wins: 0, draws: 0, losses: 0, forfeits: 0 };
  const margins: number[] = [];
  for (const { seating, result: { winners, ranking, eliminated } } of games) {
    const isOwn = (color: Color): boolean => seating[COLORS.indexOf(color)] === player;
    const isWinner = winners.some(isOwn);
    counts[!isWinner ? 'losses' : winners.length > 1 ? 'draws' : 'wins']++;
    if (eliminated.some(({ color }) => isOwn(color))) counts.forfeits++;

    const own = ranking.find(({ color }) => isOwn(color));
    const rival = ranking.find(({ color }) => !isOwn(color));
    if (own && rival && eliminated.length === 0) margins.push(own.score - rival.score);
  }
  return {
    ...counts,
    score: scoreOf(player, games),
    ...(margins.length > 0 && { margin: margins.reduce((a, b) => a + b) / margins.length }),
  };
}

function scoreOf(player: number, games: readonly MatchGame[]): Estimate {
  const { sample, weight } = evidenceIn(games);
  const points = sample.reduce((sum, game) => sum + pointsOf(player, game), 0);
  return wilson(weight * points, weight * sample.length);
}

/** A game has one point, which its winners share. */
export function pointsOf(player: number, { seating, result: { winners } }: MatchGame): number {
  const hasWon = winners.some((color) => seating[COLORS.indexOf(color)] === player);
  return hasWon ? 1 / winners.length : 0;
}

/** How many standard errors a 95% interval reaches to each side. */
export const Z = 1.959964;

/** Wilson's interval. Unlike the usual one it holds for few games, and for a score of 0 or 1. */
function wilson(points: number, games: number): Estimate {
  if (games === 0) return { value: 0, low: 0, high: 1 };
  const centre = (points + Z * Z / 2) / (games + Z * Z);
  const spread = Z * Math.sqrt(points * (games - points) / games + Z * Z / 4) / (games + Z * Z);
  return {
    value: points / games,
    low: points === 0 ? 0 : centre - spread,
    high: points === games ? 1 : centre + spread,
  };
}

function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}
