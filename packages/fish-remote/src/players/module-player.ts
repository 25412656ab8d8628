// The program that plays a `js:` module over standard input and output: node module-player.cjs FILE
import { escapeControls, messageOf } from '@proj/common';
import { exitOnceUnheard } from '@proj/common/node';
import { playRemotely } from '../protocol/client.js';
import { startInThread } from './thread.js';

async function play(file: string): Promise<void> {
  // The module thinks in a thread, so that this one can notice that the referee has gone.
  exitOnceUnheard();
  const player = await startInThread({ spec: { kind: 'js', file }, seed: 0 });
  const streams = { input: process.stdin, output: process.stdout };
  const outcome = await playRemotely(player, streams, { name: 'js' });
  if (outcome.kind === 'bad-call') throw new Error(outcome.message);
}

play(process.argv[2] ?? '').catch((error: unknown) => {
  console.error(escapeControls(messageOf(error)));
  process.exitCode = 1;
});
