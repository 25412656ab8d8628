import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { manifestOf, ROOT } from '../workspace.js';
import { binOf, run, USER_ENV } from './shell.js';

function fixture(path: string): string {
  return readFileSync(join(ROOT, 'apps', 'cli', 'Tests', path), 'utf8');
}

/** Runs every command, as it is installed in a project. */
export async function checkCommands(project: string): Promise<void> {
  const unused = new Set(Object.keys(manifestOf(join(ROOT, 'apps', 'cli')).bin ?? {}));
  const pathOf = (name: string): string => {
    unused.delete(name);
    return binOf(project, name);
  };
  const ours = (line: string, input?: string): Promise<string> => {
    const [name = '', ...args] = line.split(' ');
    return run(project, pathOf(name), args, input);
  };

  for (const harness of ['xtree', 'xstrategy', 'xboard', 'xstate', 'xref']) {
    const answer: unknown = JSON.parse(await ours(harness, fixture(`${harness}/1-in.json`)));
    assert.deepEqual(answer, JSON.parse(fixture(`${harness}/1-out.json`)));
  }
  assert.equal(await ours('capture', fixture('capture/1-in.txt')), fixture('capture/1-out.txt'));
  assert.match(await ours('slide solve 1'), /B A/);

  const server = spawn(pathOf('xserver'), ['0', '--time-limit', '60', '--records', 'games'], {
    cwd: project,
    env: USER_ENV,
  });
  const tally = text(server.stdout);
  const [port = ''] = /\d+$/m.exec(String(await once(server.stderr, 'data'))) ?? [];
  await ours(`xclients 10 ${port}`);
  assert.equal(await tally, '[1,0]\n');

  assert.match(await ours('penguins replay games/round-1-game-1.json'), /wins?: /);
  assert.match(await ours('penguins show', fixture('xtree/1-in.json')), /red: 0 fish/);
  assert.match(await ours('penguins analyse --time 100ms', fixture('xtree/1-in.json')), /1\. +\[/);
  assert.match(await ours('penguins arena engine:500n greedy --games 2'), /^2 games/);
  assert.match(await ours('penguins league greedy random --out league'), /^10 games/);
  assert.match(readFileSync(join(project, 'league', 'report', 'viewer.js'), 'utf8'), /onReplay/);
  assert.equal(await ours('penguins bot greedy', '["start",[true]]'), '"greedy"\n"void"\n');
  await ours('penguins cases xtree --count 2 --out Tests');
  assert.match(await ours('penguins check Tests --run node_modules/.bin/xtree'), /^2 passed/);
  assert.match(
    await ours('penguins fuzz xtree --cases 2 --run node_modules/.bin/xtree'),
    /^2 cases passed/,
  );
  assert.deepEqual([...unused], [], 'every command must be run here');
}
