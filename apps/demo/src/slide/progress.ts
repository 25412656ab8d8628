import * as v from 'valibot';
import { askToPersist, Stored } from '../storage/stored.js';
import {
  CIRCUITS,
  LAST_LEVEL,
  MAIN,
  type NumberedLevel,
  numbersOf,
  pathOf,
  type Series,
} from './series.js';

export interface Progress {
  /** The level to come back to. Those past the first campaign are endless ones. */
  readonly current: number;
  readonly cleared: readonly number[];
}

/** The fewest clicks in which the player has cleared a level, and in which the solver can. */
export interface Best {
  readonly clicks: number;
  readonly possible?: number | undefined;
}

const levelNumber = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LAST_LEVEL));
const schema = v.object({ current: levelNumber, cleared: v.array(levelNumber) });

// Each campaign has a key of its own, so a page from before the second still reads the first's.
const STORED = {
  main: new Stored<Progress>({
    key: 'slide-progress',
    title: 'slide progress',
    version: 1,
    schema,
  }),
  circuits: new Stored<Progress>({
    key: 'slide-circuits',
    title: 'progress in Circuits',
    version: 1,
    schema,
  }),
};

const records = new Stored<{ latest: Series['name']; best: Partial<Record<string, Best>> }>({
  key: 'slide-records',
  title: 'slide records',
  version: 1,
  schema: v.object({
    latest: v.picklist(['main', 'circuits']),
    best: v.record(v.string(), v.object({ clicks: v.number(), possible: v.optional(v.number()) })),
  }),
});

/** It is read afresh each time, since another tab may have cleared levels meanwhile. */
export function progress({ name }: Series): Progress {
  return STORED[name].read() ?? { current: 1, cleared: [] };
}

export function currentLevel(
  series = records.read()?.latest === 'circuits' ? CIRCUITS : MAIN,
): NumberedLevel {
  return { series, number: Math.min(progress(series).current, series.last) };
}

/** Only the first visit to an entry of the tab's history counts, and so a reload or Back does not. */
export function recordVisit({ series, number }: NumberedLevel): void {
  if (history.state === location.hash) return;
  history.replaceState(location.hash, '');
  STORED[series.name].write({ ...progress(series), current: number });
  records.write({ best: {}, ...records.read(), latest: series.name });
}

export function recordClear({ series, number }: NumberedLevel): void {
  askToPersist();
  const cleared = [...new Set([...progress(series).cleared, number])].sort((a, b) => a - b);
  STORED[series.name].write({ current: Math.min(number + 1, series.last), cleared });
}

export function bestAt(numbered: NumberedLevel): Best | undefined {
  return records.read()?.best[pathOf(numbered).join('/')];
}

export function recordBest(numbered: NumberedLevel, { clicks, possible }: Best): void {
  const known = bestAt(numbered);
  const best = {
    clicks: Math.min(clicks, known?.clicks ?? clicks),
    possible: possible ?? known?.possible,
  };
  const all = records.read() ?? { latest: numbered.series.name, best: {} };
  records.write({ ...all, best: { ...all.best, [pathOf(numbered).join('/')]: best } });
}

/** The levels of a campaign that are not cleared yet. */
export function levelsLeft(series: Series): number[] {
  const { cleared } = progress(series);
  return numbersOf(series).filter((number) => !cleared.includes(number));
}

export function nextEndless(): NumberedLevel {
  const number = Math.min(Math.max(MAIN.length, ...progress(MAIN).cleared) + 1, LAST_LEVEL);
  return { series: MAIN, number };
}
