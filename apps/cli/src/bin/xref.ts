#!/usr/bin/env node
import { parseXrefInput } from '@proj/fish-harness';
import { runHarness } from '../fish/harness/run.js';
import { answerWithin } from '../fish/timed-answer.js';

runHarness({
  name: 'xref',
  description: "Referees one game between standard players, and gives the winners' names.",
  expects: '{"row": n, "column": n, "fish": n, "players": [[name, depth], ...]}',
  example: '{"row":4,"column":3,"fish":2,"players":[["ann",1],["bo",2]]}',
  flags: ['timeLimit'],
  parse: parseXrefInput,
  answer: (input, { timeLimit }) => answerWithin(timeLimit, { harness: 'xref', input }),
});
