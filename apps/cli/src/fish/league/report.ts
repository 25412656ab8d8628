import { escapeControls } from '@proj/common';
import { table } from '@proj/common/table';
import { crossTable, type LeagueResult, type Shard } from '@proj/fish-referee';
import { COUNT_HEADINGS, countsOf, headingOf, percent, wholeElo } from '../series/report.js';

export function reportText(names: readonly string[], league: LeagueResult, shard?: Shard): string {
  const heading = headingOf(league, shard);
  if (league.games === 0) return heading;
  const rows = crossTable(league);
  const titleOf = (
    { rank, player }: (typeof rows)[number],
  ): string[] => [`${rank}`, escapeControls(names[player] ?? '')];
  const standings = table('rlrlrrrrrr', [
    ['', 'player', 'rating', '95% interval', ...COUNT_HEADINGS, 'score'],
    ...rows.map((row) => {
      const { rating: { value, low, high }, score } = row.statistics;
      const rating = [wholeElo(value), `${wholeElo(low)} to ${wholeElo(high)}`];
      return [...titleOf(row), ...rating, ...countsOf(row.statistics), percent(score.value)];
    }),
  ]);
  const cross = table(`rl${'r'.repeat(rows.length)}`, [[
    '',
    '',
    ...rows.map(({ rank }) => `${rank}`),
  ], ...rows.map((row) => [...titleOf(row), ...row.points.map((points) => `${points ?? '-'}`)])]);
  return [heading, standings, 'Points of each row against each column:', cross].join('\n\n');
}

export function reportJson(
  names: readonly string[],
  { games, planned, repeats, players, pairings }: LeagueResult,
): unknown {
  return {
    games,
    planned,
    repeats,
    players: players.map((player, index) => ({ name: names[index], ...player })),
    pairings: pairings.map((pairing) => ({
      ...pairing,
      players: pairing.players.map((player) => names[player]),
    })),
  };
}
