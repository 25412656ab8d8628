import { expect, test } from 'vitest';
import { playGame } from '../src/index.js';
import { BOARD, honest, never, stopClock } from './players.js';

test.skipIf(process.platform === 'win32').each([
  ['at once', honest.place, 0],
  ['by a promise', async (state) => honest.place(state), 0],
  ['never', never, 1],
])(
  'a stop of the process is not held against a player who replies %s',
  async (_, reply, eliminated) => {
    const pass = stopClock();
    // All that a process learns of Ctrl-Z: the clock has jumped, and then this signal arrives.
    const place = (state) => {
      pass(1000);
      process.kill(process.pid, 'SIGCONT');
      return reply(state);
    };
    const result = await playGame([{ ...honest, place }, honest], { board: BOARD, timeLimit: 20 });
    expect(result.eliminated).toHaveLength(eliminated);
  },
);
