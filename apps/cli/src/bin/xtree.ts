#!/usr/bin/env node
import { formatXtreeExplanation, parseXtreeInput, xtreeAnswer } from '@proj/fish-harness';
import { runHarness } from '../fish/harness/run.js';
import { tell } from '../io/output.js';

runHarness({
  name: 'xtree',
  description:
    'After the given move, finds the move of the next player that lands next to it, or false.',
  expects: '{"state": State, "from": Position, "to": Position}',
  example:
    '{"state":{"players":[{"color":"red","score":0,"places":[[0,0]]},{"color":"white","score":0,"places":[[0,1]]}],"board":[[1,2],[3,4],[5,1]]},"from":[0,0],"to":[2,0]}',
  flags: ['explain'],
  parse: parseXtreeInput,
  answer: (input, { explain }) => {
    if (explain) tell(formatXtreeExplanation(input));
    return xtreeAnswer(input);
  },
});
