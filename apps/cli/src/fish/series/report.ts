import type {
  Estimate,
  LeagueResult,
  MatchResult,
  PlayerStatistics,
  Shard,
} from '@proj/fish-referee';
import { signed } from '../../io/signed.js';

export function withInterval(
  { value, low, high }: Estimate,
  format: (value: number) => string,
): string {
  return `${format(value)} (${format(low)} to ${format(high)})`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function wholeElo(elo: number): string {
  return signed(elo, 0);
}

export function headingOf(
  { status, games, planned, repeats }: MatchResult | LeagueResult,
  shard: Shard | undefined,
): string {
  return [
    status === 'unfinished' ? `Stopped after ${games} of ${planned} games.` : `${games} games.`,
    ...(shard ? [`This is only shard ${shard.index + 1} of ${shard.count}.`] : []),
    ...(repeats > 0
      ? [`The estimates rest on the ${games - repeats} that are distinct; the rest repeat them.`]
      : []),
  ].join(' ');
}

export const COUNT_HEADINGS = ['wins', 'draws', 'losses', 'forfeits', 'fish margin'];

export function countsOf({ wins, draws, losses, forfeits, margin }: PlayerStatistics): string[] {
  return [
    ...[wins, draws, losses, forfeits].map(String),
    margin === undefined ? '-' : signed(margin, 1),
  ];
}
