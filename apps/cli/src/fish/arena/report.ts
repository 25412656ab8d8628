import { escapeControls } from '@proj/common';
import { table } from '@proj/common/table';
import type { MatchResult, Shard, SprtResult } from '@proj/fish-referee';
import { signed } from '../../io/signed.js';
import {
  COUNT_HEADINGS,
  countsOf,
  headingOf,
  percent,
  wholeElo,
  withInterval,
} from '../series/report.js';

const WHY_EXHAUSTED =
  'It stopped because it can learn nothing more: the latest games all repeat earlier'
  + ' ones, or have no winner.\nPlayers that use no chance need random boards, or more --openings.';

export function reportText(names: readonly string[], match: MatchResult, shard?: Shard): string {
  const { games, players, elo, sprt } = match;
  const heading = headingOf(match, shard);
  if (games === 0) return heading;
  const rows = players.map((
    player,
    index,
  ) => [
    escapeControls(names[index] ?? ''),
    ...countsOf(player),
    withInterval(player.score, percent),
  ]);
  return [
    heading,
    table('lrrrrrl', [['player', ...COUNT_HEADINGS, 'score (95% interval)'], ...rows]),
    ...(elo ? [`Elo of the first over the second: ${withInterval(elo, wholeElo)}`] : []),
    ...(sprt ? [verdictOf(sprt)] : []),
  ].join('\n\n');
}

function verdictOf({ elo0, elo1, llr, lower, upper, accepted, exhausted }: SprtResult): string {
  const [likelier, other] = accepted === 'H1' ? [elo1, elo0] : [elo0, elo1];
  const verdict = accepted
    ? `accepts ${accepted}: a logistic Elo of ${likelier} fits better than ${other}`
    : `has not decided between a logistic Elo of ${elo0} and ${elo1}`;
  const bounds = `${signed(lower, 2)} and ${signed(upper, 2)}`;
  const standing = `The test ${verdict} (log-likelihood ratio ${
    signed(llr, 2)
  }, bounds ${bounds}).`;
  return exhausted ? `${standing}\n${WHY_EXHAUSTED}` : standing;
}

/** JSON has no infinity, so the Elo of a clean sweep is written as null. */
export function reportJson(
  names: readonly string[],
  { games, planned, repeats, players, elo, sprt }: MatchResult,
): unknown {
  const named = players.map((player, index) => ({ name: names[index], ...player }));
  return { games, players: named, elo, planned, repeats, sprt };
}
