import { type Level, parseLevel, type Result } from '@proj/slide-geometry';
import { campaignLevel } from '@proj/slide-geometry/campaign';
import { alerts, sentence, WorkerPool } from '@proj/ui';
import { addressOf } from '../shell/route.js';
import { levelDrafts } from './drafts.js';
import { describeUnknownKeys } from './messages.js';
import { numberedLevelAt } from './series.js';
import type { Jobs } from './worker.js';

export const workers = new WorkerPool<Jobs>(() =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
);

export async function loadLevel(path: readonly string[], signal: AbortSignal): Promise<Level> {
  const numbered = numberedLevelAt(path);
  if (numbered) {
    const { series, number } = numbered;
    return number <= series.length
      ? campaignLevel(number, series)
      : workers.run((jobs) => jobs.endlessLevel(number - series.length), signal);
  }
  if (path[0] === 'try') return levelOf(parseLevel(levelDrafts().current));
  if (path[0] !== 'shared') throw new Error('there is no level at this address');
  const link = addressOf('slide', ...path);
  return levelOf(await workers.run<Result<Level>>((jobs) => jobs.parseLevelLink(link), signal));
}

function levelOf(parsed: Result<Level>): Level {
  if (!parsed.ok) throw new Error(parsed.error.reason);
  return parsed.value;
}

/** The link at which to play a level file. A mistyped key is often why one does not open. */
export async function linkToFile(text: string): Promise<string> {
  const { link, unknownKeys } = await workers.run((jobs) => jobs.openFile(text));
  const ignored = unknownKeys.length > 0 ? describeUnknownKeys(unknownKeys) : '';
  alerts.dismiss('unknown keys');
  if (!link.ok) throw new Error(`${sentence(link.error.reason)} ${ignored}`.trim());
  if (ignored) alerts.show('unknown keys', { tone: 'hint', text: ignored });
  return link.value;
}
