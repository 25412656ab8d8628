import { readSoleValue } from '@proj/input';
import {
  checkLevel,
  findUnknownKeys,
  hint,
  inspectLevel,
  type Level,
  type LevelCheck,
  type LevelProblem,
  parseLevel,
  type Play,
  type Result,
  solve,
  startPlay,
  type UnknownKey,
} from '@proj/slide-geometry';
import { endlessLevel } from '@proj/slide-geometry/generator';
import { makeLevelLink, parseLevelLink } from '@proj/slide-geometry/links';
import { expose } from 'comlink';

export interface OpenedFile {
  /** A level from a file is played at its share link, so that it survives a reload. */
  readonly link: Result<string>;
  readonly unknownKeys: readonly UnknownKey[];
}

/** Only a level with no problems is checked. */
export interface Findings {
  readonly problems: readonly LevelProblem[];
  readonly check: LevelCheck | undefined;
}

const SEARCH_MILLISECONDS = 20_000;

function inTime(): { shouldStop: () => boolean } {
  const deadline = performance.now() + SEARCH_MILLISECONDS;
  return { shouldStop: () => performance.now() > deadline };
}

const jobs = {
  hint: (play: Play) => hint(play, inTime()),
  /** Nothing, unless it is proven. */
  fewestClicks: (level: Level): number | undefined => {
    const solution = solve(startPlay(level), inTime());
    return solution.kind === 'solved' && solution.fewest ? solution.clicks.length : undefined;
  },
  review: (level: Level): Findings => {
    const { problems, draft } = inspectLevel(level);
    return { problems, check: problems.length === 0 ? checkLevel(draft, inTime()) : undefined };
  },
  /** It throws unless some of the file can be drawn. */
  openDraft: (text: string): { draft: Level; leftOut: string[] } => {
    const { problems, unknownKeys, draft } = inspectLevel(readSoleValue([text], 'a level'));
    // A problem with no place is with a part that could not be read.
    const unread = problems.filter(({ at, code }) => !at && code !== 'no-rod');
    if (unread[0] && draft.rods.length + draft.buttons.length === 0) {
      throw new Error(unread[0].reason);
    }
    return { draft, leftOut: [...unread, ...unknownKeys].map(({ reason }) => reason) };
  },
  openFile: (text: string): OpenedFile => {
    const json = readSoleValue([text], 'a level');
    const level = parseLevel(json);
    return {
      link: level.ok ? { ok: true, value: makeLevelLink(level.value) } : level,
      unknownKeys: findUnknownKeys(json),
    };
  },
  endlessLevel: (number: number) => endlessLevel(number, { format: 2 }),
  makeLevelLink: (level: Level, page: string): string => {
    const parsed = parseLevel(level);
    if (!parsed.ok) throw new Error(parsed.error.reason);
    return makeLevelLink(parsed.value, page);
  },
  parseLevelLink,
};

export type Jobs = typeof jobs;

expose(jobs);
