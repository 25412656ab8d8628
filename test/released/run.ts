import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { bin } from '../../apps/cli/package.json';

const SAMPLES = join(import.meta.dirname, 'samples');

export const sample = (name) => readFileSync(join(SAMPLES, name), 'utf8');

const pathOf = (name) => join(import.meta.dirname, '..', '..', 'apps', 'cli', bin[name]);

/** The shell command that runs one of ours. */
export const shellFor = (name) => `"${process.execPath}" "${pathOf(name)}"`;

/** A temporary folder with the samples in it, and with these values as JSON files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'proj-released-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(SAMPLES, folder, { recursive: true });
  for (const [name, value] of Object.entries(files)) {
    writeFileSync(join(folder, name), JSON.stringify(value));
  }
  return folder;
}

/** Starts a built command. `line` is split at spaces, and `more` arguments are not. */
export function start(folder, line, ...more) {
  const [name, ...args] = line.split(' ');
  const child = spawn(process.execPath, [pathOf(name), ...args, ...more], { cwd: folder });
  onTestFinished(() => void child.kill());
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => output[stream] += text);
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, output, ended };
}

export function run(folder, line, { input = '', more = [] } = {}) {
  const { child, ended } = start(folder, line, ...more);
  // A command may end without reading its input.
  child.stdin.on('error', () => undefined).end(input);
  return ended;
}

export const jsonLines = (text) => text.trimEnd().split('\n').map((line) => JSON.parse(line));
