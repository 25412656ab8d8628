import type { Estimate, MatchResult } from '@proj/fish-referee';
import { printable } from '../../io/output.js';
import { signed, table } from '../../io/table.js';

function withInterval({ value, low, high }: Estimate, format: (value: number) => string): string {
  return `${format(value)} (${format(low)} to ${format(high)})`;
}

export function reportText(
  names: readonly string[],
  { games, planned, players, elo }: MatchResult,
): string {
  const heading = games < planned
    ? `Stopped after ${games} of ${planned} games.`
    : `${games} games.`;
  if (games === 0) return heading;
  const rows = players.map((
    { wins, draws, losses, forfeits, margin, score },
    player,
  ) => [
    printable(names[player] ?? ''),
    ...[wins, draws, losses, forfeits].map(String),
    margin === undefined ? '-' : signed(margin, 1),
    withInterval(score, (share) => `${(100 * share).toFixed(1)}%`),
  ]);
  return [
    heading,
    table('lrrrrrl', [[
      'player',
      'wins',
      'draws',
      'losses',
      'forfeits',
      'fish margin',
      'score (95% interval)',
    ], ...rows]),
    ...(elo
      ? [`Elo of the first over the second: ${withInterval(elo, (value) => signed(value, 0))}`]
      : []),
  ].join('\n\n');
}

/** JSON has no infinity, so the Elo of a clean sweep is written as null. */
export function reportJson(
  names: readonly string[],
  { games, planned, players, elo }: MatchResult,
): unknown {
  const named = players.map((player, index) => ({ name: names[index], ...player }));
  return { games, players: named, elo, planned };
}
