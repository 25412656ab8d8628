import { constants, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { parse, type ParseEntry } from 'shell-quote';
import type { Entry } from './entries.js';

/** The files that a player's spec names: its module, or those words of its command that are files. */
export function filesOf(entry: Entry): string[] {
  return pathsOf(entry).filter(isFile);
}

/** Whatever may be a path in a player's spec. */
export function pathsOf({ text }: Entry): string[] {
  const [, kind, rest = ''] = /^(js|cmd):\s*(.*)/s.exec(text) ?? [];
  return kind === 'cmd' ? pathsIn(rest, '.') : [rest.trim()];
}

/**
 * Returns the programs that a shell command names by an absolute path, with the scripts beside them.
 * A `Sandbox` must `allow` those for the command to run.
 */
export function programsIn(command = ''): string[] {
  return pathsIn(command, '.').filter((path) => isAbsolute(path) && isProgram(path)).flatMap(
    withItsModules,
  );
}

const SCRIPT = /\.([cm]?[jt]s|py|jar|rb|rkt|sh|pl|lua)$/;

/** A script, and the scripts beside it that it may import. Its folder may hold much else. */
export function withItsModules(program: string): string[] {
  if (!SCRIPT.test(program)) return [program];
  const folder = dirname(program);
  return readdirSync(folder).filter((name) => SCRIPT.test(name) || name === 'package.json')
    .map((name) => join(folder, name)).filter(isFile);
}

export function isProgram(path: string): boolean {
  return isFile(path) && (SCRIPT.test(path) || (statSync(path).mode & constants.S_IXUSR) !== 0);
}

/** Whatever may be a path in a command that starts in `folder`. */
function pathsIn(command: string, folder: string): string[] {
  const resolve = (path: string): string =>
    isAbsolute(path)
      ? path
      : path.startsWith('~/')
      ? homedir() + path.slice(1)
      : join(folder, path);
  const paths: string[] = [];
  const words = wordsOf(command);
  for (const [index, word] of words.entries()) {
    const before = words[index - 1];
    // What a program prints to is no part of it.
    if (typeof word !== 'string' || isRedirection(before)) continue;
    if (before === 'cd') folder = resolve(word);
    else if (before === '-c') paths.push(...pathsIn(word, folder));
    // As in `--weights=a.bin`, `js:bot.mjs` and `-cp a.jar:b.jar`.
    paths.push(...[word, ...word.split(/[=:;,]/)].map(resolve));
  }
  return paths;
}

function wordsOf(command: string): ParseEntry[] {
  try {
    return parse(command, process.env, { escape: process.platform === 'win32' ? '^' : '\\' });
  } catch {
    // The shell will say what is wrong with it.
    return [];
  }
}

function isRedirection(token: ParseEntry | undefined): boolean {
  return typeof token === 'object' && 'op' in token && token.op.includes('>');
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
