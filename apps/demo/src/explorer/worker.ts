import { answer } from '@proj/answers';
import { expose } from 'comlink';
import { readFile } from '../ui/read-file.js';
import { read } from './input.js';

const jobs = { readFile, read, answer };

export type Jobs = typeof jobs;

expose(jobs);
