import type { Level } from '@proj/slide-geometry';
import { CAMPAIGN_LENGTH, campaignLevel } from '@proj/slide-geometry/campaign';
import { addressOf } from '../shell/route.js';
import { Background } from '../ui/background.js';
import { messageOf } from '../ui/notice.js';
import { LAST_LEVEL } from './progress.js';
import type { Jobs } from './worker.js';

export const background = new Background<Jobs>(() =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
);

const SHARED = 'shared';

export function levelAddress(number: number): string {
  return addressOf('slide', number);
}

export function sharedAddress(packed: readonly string[]): string {
  return addressOf('slide', SHARED, ...packed);
}

/** The number of the campaign or endless level at an address, if it is one. */
export function numberAt([first = '']: readonly string[]): number | undefined {
  return /^[1-9]\d*$/.test(first) && Number(first) <= LAST_LEVEL ? Number(first) : undefined;
}

export function titleOf(number: number): string {
  return number > CAMPAIGN_LENGTH ? `Endless ${number - CAMPAIGN_LENGTH}` : `Level ${number}`;
}

export async function loadLevel(path: readonly string[], signal: AbortSignal): Promise<Level> {
  const number = numberAt(path);
  if (number !== undefined) {
    return number <= CAMPAIGN_LENGTH
      ? campaignLevel(number)
      : background.run((jobs) => jobs.endlessLevel(number - CAMPAIGN_LENGTH), signal);
  }
  if (path[0] !== SHARED) throw new Error('There is no level at this address.');
  try {
    return await background.run((jobs) => jobs.unpackLevel(path.slice(1)), signal);
  } catch (cause) {
    throw new Error(`This link does not open: ${messageOf(cause)}.`, { cause });
  }
}
