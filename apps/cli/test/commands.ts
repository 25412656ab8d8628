import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { SANDBOX_FLAGS } from '../../../test/sandbox.js';
import { bin } from '../package.json';

export { folderWith } from '../../../test/folders.js';

export const COMMANDS = Object.keys(bin);
export const HARNESSES = ['xtree', 'xstrategy', 'xboard', 'xstate', 'xref'];

export const inCli = (path) => join(import.meta.dirname, '..', path);
export const fixture = (path) => readFileSync(inCli(`Tests/${path}`), 'utf8');

/** The shell command that runs one of ours. */
export const shellFor = (name) => `"${process.execPath}" "${inCli(bin[name])}"`;

/** A league copies the current folder for each program, so by default it is given a small one. */
const placeFor = ([command]) => command === 'league' ? { cwd: inCli('Tests/xref') } : {};
const withFlags = (args) => args[0] === 'league' ? [...args, ...SANDBOX_FLAGS] : args;

/** Runs a built command to its end, as a user would. */
export function run(name, args = [], input: string | Buffer = '', options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [
    inCli(bin[name]),
    ...withFlags(args),
  ], {
    ...placeFor(args),
    input,
    encoding: 'utf8',
    env: { PATH: process.env.PATH },
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

export function runWithNodeFlags(flags, name, args, input = '') {
  const all = [...flags, inCli(bin[name]), ...args];
  return spawnSync(process.execPath, all, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** As `run`, but with a heap of 256 MB, in which a wasteful reader aborts. */
export function runInSmallHeap(name, args, input) {
  return runWithNodeFlags(['--max-old-space-size=256'], name, args, input);
}

export function start(name, args = [], options = {}) {
  const child = spawn(process.execPath, [inCli(bin[name]), ...withFlags(args)], {
    ...placeFor(args),
    ...options,
  });
  onTestFinished(() => void child.kill());
  return child;
}

/** Starts a command, and collects what it prints. `told` waits for a line on standard error. */
export function watch(name, args = [], options = {}) {
  const child = start(name, args, options);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (text) => output[stream] += text);
  }
  const told = async (pattern) => {
    while (!pattern.test(output.stderr)) await once(child.stderr, 'data');
    return pattern.exec(output.stderr);
  };
  return {
    child,
    told,
    ended: once(child, 'close').then(([status, signal]) => ({ status, signal, ...output })),
  };
}

/** An `xserver` on a free port, with so long a time limit that nobody is late. */
export async function startServer(flags = '', ...args) {
  const server = watch('xserver', [...`0 --time-limit 60 ${flags}`.trim().split(' '), ...args]);
  const [, port] = await server.told(/listening on 127\.0\.0\.1:(\d+)/);
  return { ...server, port };
}
