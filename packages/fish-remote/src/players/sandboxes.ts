import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { type Confinement, Sandbox } from '../sandbox/sandbox.js';
import type { Entry } from './entries.js';
import { isProgram, pathsOf, withItsModules } from './files.js';

/** Each program's private copy of the current folder, which is made when it is first started. */
export class PlayerSandboxes {
  private readonly made = new Map<Entry, Sandbox>();

  constructor(
    private readonly entries: readonly Entry[],
    private readonly confinement: Confinement,
    private readonly hidesDotFiles: boolean,
  ) {}

  of(entry: Entry): Sandbox {
    const sandbox = this.made.get(entry) ?? this.make(entry);
    this.made.set(entry, sandbox);
    return sandbox;
  }

  close(): void {
    for (const sandbox of this.made.values()) sandbox.close();
  }

  private make(entry: Entry): Sandbox {
    const { allow = [], hide = [] } = this.confinement;
    const files = pathsOf(entry).filter(isProgram);
    // A `js:` player is run by a script of ours, and Node looks for its packages in every folder above.
    const packages = ['.', ...files].flatMap((path) => foldersAbove(resolve(path)))
      .map((folder) => join(folder, 'node_modules')).filter(existsSync);
    return new Sandbox({
      ...this.confinement,
      allow: [...allow, ...files.flatMap(withItsModules), ...packages, __dirname],
      hide: [
        ...hide,
        ...rivalFolders(entry, this.entries),
        ...this.hidesDotFiles ? dotFiles() : [],
      ],
    });
  }
}

const TOOL_SETTINGS = /^\.(venv|nvmrc|tool-versions|\w+-version)$/;

/** Such as `.env`, `.npmrc` and `.git`, which hold tokens. */
function dotFiles(): string[] {
  return readdirSync('.').filter((name) => name.startsWith('.') && !TOOL_SETTINGS.test(name));
}

/** Where players have folders of their own below the current one, each is kept from the others'. */
function rivalFolders(entry: Entry, entries: readonly Entry[]): string[] {
  const own = foldersOf(entry);
  return entries.map(foldersOf)
    .filter((theirs) => own.some((folder) => !theirs.includes(folder)))
    .flatMap((theirs) => theirs.filter((folder) => !own.includes(folder)));
}

const SHARED_FOLDER = /^(\..*|node_modules|venv)$/;

/** The folders below the current one on the way to what a player's spec names. */
function foldersOf(entry: Entry): string[] {
  return pathsOf(entry).flatMap((path) => foldersAbove(resolve(path)))
    .map((folder) => relative('.', folder))
    .filter((folder) => !folder.split(sep).some((name) => SHARED_FOLDER.test(name)))
    .filter(existsSync);
}

function foldersAbove(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];
}
