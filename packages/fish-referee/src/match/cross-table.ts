import type { LeagueStatistics, RatedPlayer } from './league-statistics.js';

/** One player's line in the standings of a league. */
export interface CrossTableRow {
  /** Its place by rating, from 1. Equal ratings keep the order in which the players were given. */
  readonly rank: number;
  /** Its number among the players, from 0. */
  readonly player: number;
  /** Its rating and its counts. */
  readonly statistics: RatedPlayer;
  /** Its points against the player of each row, with a draw as a half; `null` if they never met. */
  readonly points: readonly (number | null)[];
}

/** Ratings that are equal on paper may differ in their last digits. */
const STEPS_PER_ELO = 1e4;

/** Returns the players of a league, best first, each with its points against the others. */
export function crossTable({ players, pairings }: LeagueStatistics): CrossTableRow[] {
  const points = players.map(() => new Map<number, number>());
  for (const { players: [first, second], wins, draws, losses } of pairings) {
    points[first]?.set(second, wins + draws / 2);
    points[second]?.set(first, losses + draws / 2);
  }
  const level = ({ rating }: RatedPlayer): number => Math.round(STEPS_PER_ELO * rating.value);
  const ranked = [...players.entries()].sort(([, a], [, b]) => level(b) - level(a));
  return ranked.map(([player, statistics], place) => ({
    rank: place + 1,
    player,
    statistics,
    points: ranked.map(([rival]) => points[player]?.get(rival) ?? null),
  }));
}
