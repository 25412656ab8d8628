import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../workspace.js';
import { run } from './shell.js';
import type { Tarball } from './tarballs.js';

/** Makes a project with these tarballs, their peers and any other packages, and returns its folder. */
export function installTarballs(
  folder: string,
  tarballs: readonly Tarball[],
  others: readonly string[] = [],
): Promise<string> {
  return install(folder, [...tarballs.flatMap(({ path, peers }) => [path, ...peers]), ...others]);
}

/** Makes a project that depends on the last commit of this checkout, and returns its folder. */
export function installFromGit(folder: string): Promise<string> {
  // From version 12, npm refuses a git dependency unless it is allowed.
  return install(folder, ['--allow-git=all', `git+${pathToFileURL(ROOT).href}`]);
}

async function install(folder: string, args: readonly string[]): Promise<string> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  await run(folder, 'npm', ['install', '--no-audit', '--no-fund', ...args]);
  return folder;
}
