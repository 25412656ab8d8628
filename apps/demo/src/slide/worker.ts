import { hint, type Level, type Play } from '@proj/slide-geometry';
import { generateLevel } from '@proj/slide-geometry/generator';
import { expose } from 'comlink';
import { readFile } from '../ui/read-file.js';
import { levelInText, packLevel, unpackLevel } from './link.js';

const HINT_MILLISECONDS = 20_000;

const jobs = {
  hint: (play: Play) => {
    const deadline = performance.now() + HINT_MILLISECONDS;
    return hint(play, { shouldStop: () => performance.now() > deadline });
  },
  /** Sizes rise from 16 rods to 40, and then start over. */
  endlessLevel: (number: number): Level => ({
    ...generateLevel({ seed: number, rods: 16 + 2 * ((number - 1) % 13) }),
    name: `Endless ${number}`,
  }),
  packFile: async (file: File) => packLevel(levelInText(await readFile(file))),
  packLevel,
  unpackLevel,
};

export type Jobs = typeof jobs;

expose(jobs);
