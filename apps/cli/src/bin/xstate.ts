#!/usr/bin/env node
import { parseState } from '@proj/fish-core';
import { xstateAnswer } from '@proj/fish-harness';
import { runHarness } from '../fish/harness/run.js';

runHarness({
  name: 'xstate',
  description:
    "Moves the first player's first penguin one tile in the first open direction, and answers with the new state, or false.",
  expects: '{"players": [Player, ...], "board": Board}',
  example: '{"players":[{"color":"red","score":0,"places":[[0,0]]}],"board":[[1,2],[3,4]]}',
  parse: parseState,
  answer: xstateAnswer,
});
