#!/usr/bin/env node
import { parseXboardInput, xboardAnswer } from '@proj/fish-harness';
import { runHarness } from '../fish/harness/run.js';

runHarness({
  name: 'xboard',
  description: 'Counts the tiles that one move can reach from a position.',
  expects: '{"position": Position, "board": Board}',
  example: '{"position":[0,0],"board":[[1,2],[3,4],[5,1]]}',
  parse: parseXboardInput,
  answer: xboardAnswer,
});
