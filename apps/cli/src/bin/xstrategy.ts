#!/usr/bin/env node
import { parseXstrategyInput } from '@proj/fish-harness';
import { runHarness } from '../fish/harness/run.js';
import { answerWithin } from '../fish/timed-answer.js';

runHarness({
  name: 'xstrategy',
  description: "Finds the first player's exact maximin move at a depth, or false if it has none.",
  expects: '[depth, State]',
  example:
    '[2,{"players":[{"color":"red","score":0,"places":[[0,0]]},{"color":"white","score":0,"places":[[0,1]]}],"board":[[1,2],[3,4],[5,1]]}]',
  flags: ['timeLimit'],
  parse: parseXstrategyInput,
  answer: (input, { timeLimit }) => answerWithin(timeLimit, { harness: 'xstrategy', input }),
});
