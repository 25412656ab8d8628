#!/usr/bin/env node
import { playStandardGame } from '@proj/answers';
import { parseXrefInput } from '@proj/fish-core/harness';
import { runHarness } from '../fish/harness.js';
import { maximinWithin } from '../fish/timed-maximin.js';

runHarness({
  name: 'xref',
  description: "Referees one game between standard players, and gives the winners' names.",
  expects: '{"row": n, "column": n, "fish": n, "players": [[name, depth], ...]}',
  example: '{"row":4,"column":3,"fish":2,"players":[["ann",1],["bo",2]]}',
  flags: ['timeLimit'],
  parse: parseXrefInput,
  answer: async (input, { timeLimit }) =>
    (await playStandardGame(input, maximinWithin(timeLimit))).answer,
});
