import { readSoleValue } from '@proj/input';
import {
  findUnknownKeys,
  hint,
  parseLevel,
  type Play,
  type Result,
  type UnknownKey,
} from '@proj/slide-geometry';
import { endlessLevel } from '@proj/slide-geometry/generator';
import { makeLevelLink, parseLevelLink } from '@proj/slide-geometry/links';
import { expose } from 'comlink';
import { readFile } from '../sharing/read-file.js';

export interface OpenedFile {
  /** A level from a file is played at its share link, so that it survives a reload. */
  readonly link: Result<string>;
  readonly unknownKeys: readonly UnknownKey[];
}

const HINT_MILLISECONDS = 20_000;

const jobs = {
  hint: (play: Play) => {
    const deadline = performance.now() + HINT_MILLISECONDS;
    return hint(play, { shouldStop: () => performance.now() > deadline });
  },
  openFile: async (file: File): Promise<OpenedFile> => {
    const json = readSoleValue([await readFile(file)], 'a level');
    const level = parseLevel(json);
    return {
      link: level.ok ? { ok: true, value: makeLevelLink(level.value) } : level,
      unknownKeys: findUnknownKeys(json),
    };
  },
  endlessLevel,
  makeLevelLink,
  parseLevelLink,
};

export type Jobs = typeof jobs;

expose(jobs);
