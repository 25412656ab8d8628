import { explainQuestion, type Question } from '@proj/fish-harness';
import { expose } from 'comlink';
import { readFile } from '../ui/read-file.js';
import { read } from './input.js';

const jobs = { readFile, read, explain: (question: Question) => explainQuestion(question) };

export type Jobs = typeof jobs;

expose(jobs);
