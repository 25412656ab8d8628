import { raise } from '@proj/common/fish';
import { COLORS } from '@proj/fish-core';
import type { MatchPlayer, SeriesOptions, SeriesResult } from './options.js';
import { playSeries } from './series.js';
import { SequentialTest, type SprtOptions, type SprtResult } from './sprt.js';
import { type MatchStatistics, matchStatistics } from './statistics.js';

/** How to play a match. */
export interface MatchOptions extends SeriesOptions {
  /** 100 by default. It is rounded up, so that every board is played from every seat. */
  readonly games?: number;
  /**
   * For two players: stops as soon as a sequential test decides or is exhausted, so that `games` is
   * the most that are played. Games then count, and reach `onGame`, in the order of their numbers.
   */
  readonly sprt?: SprtOptions;
}

/** How a match ended. */
export interface MatchResult extends MatchStatistics, SeriesResult {
  /** Where the sequential test stands, if one was asked for. */
  readonly sprt?: SprtResult;
}

/**
 * Plays a match between two to four players, with every board played from every seat, and resolves
 * to its statistics. A player that misbehaves forfeits that game only. The same seed repeats a match
 * exactly, at any concurrency, if the players depend on nothing else. It rejects with a `FishError`,
 * before any game, if the count of players or an option is wrong.
 *
 * @example
 * ```ts
 * import { playMatch } from '@proj/fish-referee';
 * import { greedyStrategy, randomStrategy } from '@proj/fish-strategy';
 *
 * const match = await playMatch([greedyStrategy(), ({ seed }) => randomStrategy({ seed })], {
 *   games: 10,
 *   rules: 'classic',
 * });
 * console.log(match.games, match.players[0]?.forfeits); // => 10 0
 * ```
 */
export async function playMatch(
  players: readonly MatchPlayer[],
  options: MatchOptions = {},
): Promise<MatchResult> {
  const { games = 100, sprt, shard } = options;
  const seats = players.length;
  if (seats < 2 || seats > COLORS.length) {
    raise('out-of-range', `a match needs two to four players, got ${seats}`);
  }
  if (sprt && seats > 2) raise('out-of-range', `expected two players, got ${seats}`, ['sprt']);
  if (sprt && shard) raise('wrong-shape', 'a test needs every game, not a shard', ['sprt']);

  const test = sprt && new SequentialTest(sprt, options.openings?.length);
  const { games: played, ...outcome } = await playSeries(
    players,
    { seats, tables: 1, games, playersAt: () => [...players.keys()] },
    options,
    test && ((game) => test.add(game)),
  );
  return { ...matchStatistics(seats, played), ...outcome, ...(test && { sprt: test.result }) };
}
