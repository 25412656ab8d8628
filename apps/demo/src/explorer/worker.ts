import { explainQuestion, type Question } from '@proj/fish-harness';
import { expose } from 'comlink';
import { valueOf } from '../sharing/problems.js';
import { fishLinks } from '../sharing/fish-links.js';
import { read } from './reading.js';

const jobs = {
  read,
  explain: (question: Question) => explainQuestion(question),
  readLink: async (link: string) => valueOf((await fishLinks()).parseInputLink(link)),
  makeLink: async (text: string, page: string) => (await fishLinks()).makeInputLink(text, page),
};

export type Jobs = typeof jobs;

expose(jobs);
