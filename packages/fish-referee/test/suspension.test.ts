import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';

/** Red stops the whole process in the middle of its first call, as Ctrl-Z might. */
const program = (reply) => `
  import { classicBoard } from '@proj/fish-core';
  import { playGame } from '@proj/fish-referee';
  import { greedyStrategy } from '@proj/fish-strategy';
  const greedy = greedyStrategy();
  let isFirst = true;
  const place = (state) => {
    if (isFirst) process.send('stopping'), process.kill(process.pid, 'SIGSTOP');
    isFirst = false;
    return ${reply};
  };
  const options = { board: classicBoard(1), timeLimit: 1000 };
  console.log((await playGame([{ ...greedy, place }, greedy], options)).eliminated.length);
  process.disconnect();
`;

test.skipIf(process.platform === 'win32').concurrent.each([
  ['greedy.place(state)', 0],
  ['Promise.resolve(greedy.place(state))', 0],
  ['new Promise(() => {})', 1],
])('a stop of the process is not held against the reply %s', async (reply, eliminated) => {
  const child = spawn(process.execPath, ['--input-type=module', '-e', program(reply)], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  await once(child, 'message');
  await sleep(2000);
  child.kill('SIGCONT');
  expect(await text(child.stdout)).toBe(`${eliminated}\n`);
});
