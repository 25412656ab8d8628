import { type Path, problem } from '@proj/common';
import { type Chase, disappearanceOf, type Player } from './chase.js';
import { CaptureError, describe } from './problem.js';

/** The six verdicts, best first. */
export const VERDICTS = Object.freeze(
  ['definitely', 'highly likely', 'likely', 'unsure', 'unlikely', 'highly unlikely'] as const,
);

/** How likely the player is to catch the monster. */
export type Verdict = (typeof VERDICTS)[number];

/** An ID that ends in 00 to 49 is on the lucky list, which forgives more lateness. */
export type List = 'lucky' | 'normal';

/** The most lateness, in per cent and itself included, for each of `VERDICTS`. */
export const BANDS: Record<List, readonly number[]> = {
  lucky: [0, 10, 30, 40, 50, Infinity],
  normal: [0, 5, 20, 35, 40, Infinity],
};

export function listOf({ id }: Player): List {
  return id % 100 < 50 ? 'lucky' : 'normal';
}

export function requireVerdict(verdict: Verdict, path: Path): void {
  if (VERDICTS.includes(verdict)) return;
  const reason = `expected one of ${VERDICTS.join(', ')}, got ${describe(verdict)}`;
  throw new CaptureError(problem('unknown-verdict', reason, path));
}

/** The latest arrival, in tenths of a minute, that gets this verdict or a better one. */
export function deadlineTenths({ monster, player }: Chase, verdict: Verdict): number {
  requireVerdict(verdict, ['verdict']);
  const percent = BANDS[listOf(player)][VERDICTS.indexOf(verdict)] ?? Infinity;
  return 10 * disappearanceOf(monster) + Math.floor(percent * monster.exists / 10);
}

export function verdictFor(chase: Chase, arrivalTenths: number): Verdict {
  const isMet = (verdict: Verdict): boolean => arrivalTenths <= deadlineTenths(chase, verdict);
  return VERDICTS.find(isMet) ?? 'highly unlikely';
}
