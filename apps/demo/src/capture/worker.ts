import { parseChaseFile } from '@proj/capture/sharing';
import { readSoleValue } from '@proj/input';
import { expose } from 'comlink';

const jobs = {
  readFile: (text: string) => parseChaseFile(readSoleValue([text], 'a chase')),
};

export type Jobs = typeof jobs;

expose(jobs);
