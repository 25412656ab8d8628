import { parseChaseFile } from '@proj/capture/sharing';
import { readSoleValue } from '@proj/input';
import { expose } from 'comlink';
import { readFile } from '../sharing/read-file.js';

const jobs = {
  readFile: async (file: File) => parseChaseFile(readSoleValue([await readFile(file)], 'a chase')),
};

export type Jobs = typeof jobs;

expose(jobs);
