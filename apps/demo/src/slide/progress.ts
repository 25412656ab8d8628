import { CAMPAIGN_LENGTH } from '@proj/slide-geometry/campaign';
import * as v from 'valibot';
import { Stored } from '../storage/stored.js';

export interface Progress {
  /** The level to come back to. Those past the campaign are endless ones. */
  readonly current: number;
  readonly cleared: readonly number[];
}

export const LAST_LEVEL = 999_999_999;
export const CAMPAIGN = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => index + 1);

const levelNumber = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LAST_LEVEL));

const stored = new Stored<Progress>({
  key: 'slide-progress',
  title: 'slide progress',
  version: 1,
  schema: v.object({ current: levelNumber, cleared: v.array(levelNumber) }),
});

/** It is read afresh each time, since another tab may have cleared levels meanwhile. */
export function progress(): Progress {
  return stored.read() ?? { current: 1, cleared: [] };
}

export function recordVisit(current: number): void {
  stored.write({ ...progress(), current });
}

export function recordClear(level: number): void {
  const cleared = [...new Set([...progress().cleared, level])].sort((a, b) => a - b);
  stored.write({ current: Math.min(level + 1, LAST_LEVEL), cleared });
}

/** The levels of the campaign that are not cleared yet. */
export function levelsLeft(): number[] {
  const { cleared } = progress();
  return CAMPAIGN.filter((number) => !cleared.includes(number));
}

export function nextEndless(): number {
  return Math.min(Math.max(CAMPAIGN_LENGTH, ...progress().cleared) + 1, LAST_LEVEL);
}
