import type { Level, Result } from '@proj/slide-geometry';
import { CAMPAIGN_LENGTH, campaignLevel } from '@proj/slide-geometry/campaign';
import { addressOf } from '../shell/route.js';
import { alerts } from '../ui/alerts.js';
import { Background } from '../ui/background.js';
import { sentence } from '../ui/message.js';
import { describeUnknownKeys } from './messages.js';
import { LAST_LEVEL } from './progress.js';
import type { Jobs } from './worker.js';

export const background = new Background<Jobs>(() =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
);

export function levelAddress(number: number): string {
  return addressOf('slide', number);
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
  if (path[0] !== 'shared') throw new Error('there is no level at this address');
  const link = addressOf('slide', ...path);
  const parsed = await background.run<Result<Level>>((jobs) => jobs.parseLevelLink(link), signal);
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.value;
}

/** The link at which to play a level file. A mistyped key is often why one does not open. */
export async function linkToFile(file: File): Promise<string> {
  const { link, unknownKeys } = await background.run((jobs) => jobs.openFile(file));
  const ignored = unknownKeys.length > 0 ? describeUnknownKeys(unknownKeys) : '';
  alerts.dismiss('unknown keys');
  if (!link.ok) throw new Error(`${sentence(link.error.message)} ${ignored}`.trim());
  if (ignored) alerts.show('unknown keys', { tone: 'hint', text: ignored });
  return link.value;
}
