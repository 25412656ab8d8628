import { raise, requireWhole } from '@proj/common/fish';
import { COLORS } from '@proj/fish-core';
import { type LeagueStatistics, leagueStatistics } from './league-statistics.js';
import type { MatchPlayer, SeriesOptions, SeriesResult } from './options.js';
import { playSeries } from './series.js';

/** How to play a league. */
export interface LeagueOptions extends SeriesOptions {
  /** For each table: 10 by default. It is rounded up, so that every board is played from every seat. */
  readonly games?: number;
  /** How many play in each game, from 2, the default, to 4. Every group of so many is a table. */
  readonly seats?: number;
  /** Keeps only the tables at which the first player sits. */
  readonly gauntlet?: boolean;
}

/** How a league ended. */
export interface LeagueResult extends LeagueStatistics, SeriesResult {}

const MAX_PLAYERS = 500;
const MAX_TABLES = 125_000;

/**
 * Plays a league in which everyone meets everyone, with every board played from every seat, and
 * resolves to its statistics and ratings. A player that misbehaves forfeits that game only. The
 * same seed gives the same result at any concurrency, and when it is resumed or put together from
 * shards, if the players depend on nothing else. It rejects with a `FishError`, before any game, if
 * the count of players or an option is wrong.
 *
 * @example
 * ```ts
 * import { playLeague } from '@proj/fish-referee';
 * import { greedyStrategy, randomStrategy, standardStrategy } from '@proj/fish-strategy';
 *
 * const league = await playLeague(
 *   [greedyStrategy(), standardStrategy({ depth: 1 }), ({ seed }) => randomStrategy({ seed })],
 *   { games: 4 },
 * );
 * console.log(league.games, league.pairings.length); // => 12 3
 * ```
 */
export async function playLeague(
  players: readonly MatchPlayer[],
  options: LeagueOptions = {},
): Promise<LeagueResult> {
  const { games = 10, seats = 2, gauntlet = false } = options;
  const tables = tablesFor(players.length, seats, gauntlet);
  const playersAt = (table: number, round: number): readonly number[] => {
    const group = tables[table] ?? [];
    // Moving up a seat never changes who follows whom, so every other board goes the other way round.
    return seats > 2 && (table + round) % 2 === 1 ? group.toReversed() : group;
  };
  const format = { seats, tables: tables.length, games, playersAt };
  const { games: played, ...outcome } = await playSeries(players, format, options);
  return { ...leagueStatistics(players.length, played), ...outcome };
}

function tablesFor(players: number, seats: number, isGauntlet: boolean): number[][] {
  requireWhole('seats', seats, 2, COLORS.length);
  if (players < seats) {
    raise('out-of-range', `a league needs at least ${seats} players, got ${players}`);
  }
  if (players > MAX_PLAYERS) {
    raise('past-limit', `${players} players are past the limit of ${MAX_PLAYERS}`);
  }
  const tables: number[][] = [];
  const fill = (table: number[]): void => {
    if (table.length < seats) {
      for (let next = (table.at(-1) ?? -1) + 1; next < players; next++) fill([...table, next]);
    } else if (tables.push(table) > MAX_TABLES) {
      raise(
        'past-limit',
        `${players} players in ${seats} seats are past the limit of 125,000 tables`,
      );
    }
  };
  fill(isGauntlet ? [0] : []);
  // Players with near numbers first, so that everyone has played soon after the start.
  const spread = (table: number[]): number => (table.at(-1) ?? 0) - (table[0] ?? 0);
  return tables.sort((a, b) => spread(a) - spread(b));
}
