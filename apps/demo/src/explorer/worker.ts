import { answer } from '@proj/answers';
import { expose } from 'comlink';
import { readFile } from '../ui/read-file.js';
import { edit, read } from './input.js';

const jobs = { readFile, read, edit, answer };

export type Jobs = typeof jobs;

expose(jobs);
