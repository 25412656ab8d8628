// Installs the project as a user would, into empty folders outside the checkout: once from the
// packed tarballs, and once from the last commit by a git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { libraryEntries, manifestOf, ROOT } from './workspace.js';

const scratch = mkdtempSync(join(tmpdir(), 'proj-install-'));
const unused = new Set<string>();

// Without what `npm run` adds, which would lead back to the checkout.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) =>
      !/^(npm_(package|lifecycle|config_local_prefix)|NODE_PATH|INIT_CWD)/.test(name)
    ),
  ),
  PATH: (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.startsWith(ROOT)).join(
    delimiter,
  ),
};

function run(folder: string, command: string, args: readonly string[], input = ''): string {
  return execFileSync(command, args, { cwd: folder, env, input, encoding: 'utf8', stdio: 'pipe' });
}

function tool(name: string): string {
  return join(ROOT, 'node_modules', '.bin', name);
}

function fixture(path: string): string {
  return readFileSync(join(ROOT, 'apps', 'cli', 'Tests', path), 'utf8');
}

function install(name: string, specifiers: readonly string[]): string {
  console.log(`Installing from ${name}`);
  const folder = join(scratch, `from-${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }\n');
  run(folder, 'npm', ['install', '--no-audit', '--no-fund', ...specifiers]);
  return folder;
}

async function checkCommands(folder: string): Promise<void> {
  for (const name of Object.keys(manifestOf(join(ROOT, 'apps', 'cli')).bin ?? {})) unused.add(name);
  const pathOf = (name: string): string => {
    unused.delete(name);
    return join(folder, 'node_modules', '.bin', name);
  };
  const ours = (line: string, input?: string): string => {
    const [name = '', ...args] = line.split(' ');
    return run(folder, pathOf(name), args, input);
  };

  for (const harness of ['xtree', 'xstrategy', 'xboard', 'xstate', 'xref']) {
    const answer: unknown = JSON.parse(ours(harness, fixture(`${harness}/1-in.json`)));
    assert.deepEqual(answer, JSON.parse(fixture(`${harness}/1-out.json`)));
  }
  assert.equal(ours('capture', fixture('capture/1-in.txt')), fixture('capture/1-out.txt'));
  assert.match(ours('slide solve 1'), /B A/);

  const server = spawn(pathOf('xserver'), ['0', '--records', 'games'], { cwd: folder, env });
  const [port = ''] = /\d+$/m.exec(String(await once(server.stderr, 'data'))) ?? [];
  ours(`xclients 10 ${port}`);
  assert.equal(await text(server.stdout), '[1,0]\n');

  assert.match(ours('penguins replay games/round-1-game-1.json'), /wins?: /);
  assert.match(ours('penguins show', fixture('xtree/1-in.json')), /red: 0 fish/);
  assert.match(ours('penguins analyse --time 100ms', fixture('xtree/1-in.json')), /1\. +\[/);
  assert.match(ours('penguins arena engine:500n greedy --games 2'), /^2 games/);
  assert.equal(ours('penguins bot greedy', '["start",[true]]'), '"greedy"\n"void"\n');
  ours('penguins cases xtree --count 2 --out Tests');
  assert.match(ours('penguins check Tests --run node_modules/.bin/xtree'), /^2 passed/);
  assert.match(
    ours('penguins fuzz xtree --cases 2 --run node_modules/.bin/xtree'),
    /^2 cases passed/,
  );
  assert.deepEqual([...unused], [], 'every command must be run here');
}

function checkLibraries(folder: string): void {
  const imports = libraryEntries().map(({ specifier }, index) =>
    `export * as entry${index} from '${specifier}';\n`
  );
  writeFileSync(join(folder, 'entries.ts'), imports.join(''));
  copyFileSync(join(ROOT, 'test', 'consumer.ts'), join(folder, 'consumer.ts'));
  const flags = '--strict --target es2022 --module nodenext --lib es2022 --types node'.split(' ');
  run(folder, tool('tsc'), [...flags, 'entries.ts', 'consumer.ts']);
  run(folder, process.execPath, ['entries.js']);
  run(folder, process.execPath, ['consumer.js']);
}

try {
  const packed = join(scratch, 'tarballs');
  run(ROOT, tool('pnpm'), [
    '--filter',
    './packages/*',
    '--filter',
    './apps/cli',
    'pack',
    '--pack-destination',
    packed,
  ]);
  const tarballs = readdirSync(packed).map((name) => join(packed, name));
  for (const tarball of tarballs) {
    run(scratch, tool('publint'), ['run', '--strict', tarball]);
    if (!tarball.includes('proj-cli')) {
      run(scratch, tool('attw'), [tarball, '--profile', 'esm-only']);
    }
  }

  const fromTarballs = install('tarballs', [...tarballs, 'fast-check@4', '@types/node@20']);
  await checkCommands(fromTarballs);
  checkLibraries(fromTarballs);
  await checkCommands(install('git', [`git+${pathToFileURL(ROOT).href}`]));
  console.log('Both installs work.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
