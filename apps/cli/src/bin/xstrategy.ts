#!/usr/bin/env node
import { parseXstrategyInput } from '@proj/fish-core/harness';
import { maximin } from '@proj/fish-strategy';
import { runHarness } from '../fish/harness.js';
import { deadlineIn } from '../io/deadline.js';
import { CommandError, EXIT_PROBLEM } from '../io/exit.js';

runHarness({
  name: 'xstrategy',
  description: "Finds the first player's exact maximin move at a depth, or false if it has none.",
  expects: '[depth, State]',
  example:
    '[2,{"players":[{"color":"red","score":0,"places":[[0,0]]},{"color":"white","score":0,"places":[[0,1]]}],"board":[[1,2],[3,4],[5,1]]}]',
  flags: ['timeLimit'],
  parse: parseXstrategyInput,
  answer: ([depth, state], { timeLimit }) => {
    const best = maximin(state, { depth, shouldStop: deadlineIn(timeLimit) });
    if (best.kind === 'stopped') {
      throw new CommandError(
        `no answer at depth ${depth} within ${timeLimit} s; lower the depth or raise --time-limit`,
        EXIT_PROBLEM,
      );
    }
    return best.kind === 'move' && best.move;
  },
});
