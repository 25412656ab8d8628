import { jsonLine } from '@proj/common';
import type { FestResult } from '../result.js';

/**
 * Yields the parts of one JSON value, which `penguins fest --json` prints. It comes team by team,
 * since the failures of a whole class are too many to hold again as one string.
 */
export function* formatFestJson(
  { harness, warnings, pairs, teams }: FestResult,
): Generator<string> {
  const verdicts = pairs.map((pair) => {
    const { file, team, status } = pair;
    const detail = pair.status === 'valid' ? { sameAs: pair.sameAs } : { reason: pair.reason };
    return { file, team, status, ...detail };
  });
  yield `${jsonLine({ harness, warnings, pairs: verdicts }).slice(0, -1)},"teams":[`;
  for (const [index, team] of teams.entries()) yield (index > 0 ? ',' : '') + jsonLine(team);
  yield ']}';
}
