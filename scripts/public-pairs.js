// Runs each harness on the course's public test pairs, which have no licence and so stay outside
// the repository.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const HARNESSES = ['xtree', 'xstrategy', 'xboard', 'xstate', 'xref'];

const folder = process.env.FEST_DIR || join('..', 'shared', 'fish', 'fest');
if (!process.env.FEST_DIR && !existsSync(folder)) {
  console.log('Skipped the public test pairs: set FEST_DIR to the folder that holds them.');
  process.exit(0);
}

for (const harness of HARNESSES) {
  process.stdout.write(`${harness}: `);
  const command = `"${process.execPath}" apps/cli/dist/${harness}.cjs`;
  const args = ['apps/cli/dist/penguins.cjs', 'check', join(folder, harness), '--run', command];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
