import { InputError, readSoleValue } from '@proj/input';
import { hint, type Level, parseLevel, type Play } from '@proj/slide-geometry';
import { generateLevel } from '@proj/slide-geometry/generator';
import { makeLink, parseLink } from '@proj/slide-geometry/links';
import { expose } from 'comlink';
import { readFile } from '../ui/read-file.js';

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
  linkToFile: async (file: File) => {
    const parsed = parseLevel(readSoleValue([await readFile(file)], 'a level'));
    if (!parsed.ok) throw new InputError(`it is not a valid level: ${parsed.error.message}`);
    return makeLink(parsed.value);
  },
  makeLink,
  parseLink,
};

export type Jobs = typeof jobs;

expose(jobs);
