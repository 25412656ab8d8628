#!/usr/bin/env node
import type { Strategy } from '@proj/fish-core';
import { parseXrefInput } from '@proj/fish-core/harness';
import { playXref } from '@proj/fish-referee/harness';
import { maximin, zigZagPlacement } from '@proj/fish-strategy';
import { runHarness } from '../fish/harness.js';
import { deadlineIn } from '../io/deadline.js';
import { CommandError, EXIT_PROBLEM } from '../io/exit.js';

runHarness({
  name: 'xref',
  description: "Referees one game between standard players, and gives the winners' names.",
  expects: '{"row": n, "column": n, "fish": n, "players": [[name, depth], ...]}',
  example: '{"row":4,"column":3,"fish":2,"players":[["ann",1],["bo",2]]}',
  flags: ['timeLimit'],
  parse: parseXrefInput,
  answer: async (input, { timeLimit }) => {
    const shouldStop = deadlineIn(timeLimit);
    // Running out of time must end the game, and not eliminate whoever was thinking.
    const outOfTime = new AbortController();
    const strategyAt = (depth: number): Strategy => ({
      place: zigZagPlacement,
      move: (state) => {
        const best = maximin(state, { depth, shouldStop });
        if (best.kind === 'stopped') outOfTime.abort();
        return best.kind === 'move' && best.move;
      },
    });
    const { answer, result } = await playXref(input, strategyAt, outOfTime);
    if (result.status === 'finished') return answer;
    throw new CommandError(
      `no answer within ${timeLimit} s; lower the depths or raise --time-limit`,
      EXIT_PROBLEM,
    );
  },
});
