import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { searchPath } from './toolchains.js';

/** Where `pip install --user` has put modules. */
export function userSites(): string[] {
  const lib = join(homedir(), '.local', 'lib');
  return (existsSync(lib) ? readdirSync(lib) : [])
    .map((version) => join(lib, version, 'site-packages')).filter(existsSync);
}

/** Lets Python find those modules from another home, in which a build can still install its own. */
export function addUserSites(home: string): void {
  for (const site of userSites()) {
    const own = join(home, relative(homedir(), site));
    mkdirSync(own, { recursive: true });
    writeFileSync(join(own, 'outside.pth'), `${site}\n`);
  }
}

/** Under pyenv, `pip install` fails unless it can rewrite the shims. Returns each copy by its original. */
export function copyShims(scratch: string): [original: string, copy: string][] {
  const folders = searchPath().filter((path) => basename(path) === 'shims' && existsSync(path));
  return [...new Set(folders)].map((folder, index) => {
    const copy = join(scratch, `shims-${index}`);
    cpSync(folder, copy, { recursive: true });
    return [folder, copy];
  });
}
