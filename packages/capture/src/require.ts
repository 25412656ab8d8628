// The arithmetic is exact only for whole numbers in range, so typed arguments are checked too.
import { type Path, problem, whyNotWhole } from '@proj/common';
import { type Chase, type Field, MONSTER_FIELDS, PLAYER_FIELDS } from './chase.js';
import { expectation, isInRange, whyTooEarly } from './field.js';
import { CaptureError, describe } from './problem.js';

/** A monster of a list may be assessed, but the file and the link of a chase know only one day. */
export function requireChase({ monster, player }: Chase, isOnAnyDay = true): void {
  requireFields(MONSTER_FIELDS, monster, ['monster'], isOnAnyDay);
  requireFields(PLAYER_FIELDS, player, ['player']);
  const tooEarly = whyTooEarly(player.noticed, monster.appears, ['player', 'noticed']);
  if (tooEarly) throw new CaptureError(tooEarly);
}

export function requireFields<F extends Field>(
  fields: readonly F[],
  values: Readonly<Record<F, number>>,
  path: Path,
  isOnAnyDay = true,
): void {
  const bad = fields.find((field) => !isInRange(field, values[field], isOnAnyDay));
  if (bad === undefined) return;
  const code = Number.isInteger(values[bad]) ? 'out-of-range' : 'not-a-whole-number';
  const reason = `expected ${expectation(bad)}, got ${describe(values[bad])}`;
  throw new CaptureError(problem(code, reason, [...path, bad]));
}

export function requireWhole(option: string, value: number, min: number, max: number): void {
  const reason = whyNotWhole(value, min, max);
  if (reason !== undefined) throw new CaptureError(problem('out-of-range', reason, [option]));
}
