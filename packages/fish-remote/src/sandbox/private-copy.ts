import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, parse } from 'node:path';
import { isWithin, outermost, realPathOf } from './paths.js';
import { copyTree, listTree } from './tree.js';

/** How the name of each sandbox's own folder begins. */
export const SCRATCH_PREFIX = 'fish-sandbox-';

const PACKAGE_FOLDERS = ['node_modules', '.venv', 'venv', '.git'];

export interface CopyOptions {
  readonly hide?: readonly string[];
  readonly allow?: readonly string[];
  readonly copyPackages?: boolean;
}

/** A copy of a folder, at the folder's own path below `root`. */
export class PrivateCopy {
  /** The folders of packages, which were too large to copy. */
  readonly packages: string[] = [];
  private readonly allowed: readonly string[];

  constructor(
    private readonly folder: string,
    private readonly root: string,
    { hide = [], allow = [], copyPackages = false }: CopyOptions,
  ) {
    this.allowed = allow.flatMap((path) => realPathOf(path) ?? []);
    const isHidden = hiddenBy(hide, this.allowed);
    const entries = listTree(folder, (path) => {
      const name = basename(path);
      if (isHidden(path) || name.startsWith(SCRATCH_PREFIX)) return false;
      const isPackages = !copyPackages && PACKAGE_FOLDERS.includes(name)
        && fs.lstatSync(path).isDirectory();
      if (isPackages) this.packages.push(path);
      return !isPackages;
    });
    fs.mkdirSync(this.pathOf(folder), { recursive: true });
    copyTree(entries, this.pathOf(folder));
  }

  pathOf(original: string): string {
    return join(this.root, original.slice(parse(original).root.length));
  }

  /** Leaves empty folders on which to mount the packages. */
  makeMountPoints(): void {
    for (const path of this.packages) fs.mkdirSync(this.pathOf(path));
  }

  /** Where nothing is mounted, links let a relative path reach the packages and what is allowed. */
  makeLinks(): void {
    const outside = this.allowed
      .filter((path) => !isWithin(path, this.folder) && !isWithin(this.folder, path));
    for (const path of [...this.packages, ...outermost(outside)]) {
      fs.mkdirSync(dirname(this.pathOf(path)), { recursive: true });
      // Windows lets anybody link to a folder, but not to a file.
      const mayLink = process.platform !== 'win32' || fs.statSync(path).isDirectory();
      if (mayLink) fs.symlinkSync(path, this.pathOf(path), 'junction');
      else fs.copyFileSync(path, this.pathOf(path));
    }
  }
}

/** Tells what is to be left out of a copy. It is asked about a folder before what that holds. */
function hiddenBy(hide: readonly string[], allowed: readonly string[]): (path: string) => boolean {
  const hidden = new Set(hide.map(realPathOf));
  const home = realPathOf(homedir());
  /** Hidden folders that are copied only as the way to something allowed. */
  const passedThrough = new Set<string>();
  return (path) => {
    if (allowed.includes(path)) return false;
    // The hidden files of a home hold its keys and tokens.
    const isSecret = dirname(path) === home && basename(path).startsWith('.');
    const isHidden = isSecret || hidden.has(path) || passedThrough.has(dirname(path));
    const leadsOn = isHidden && allowed.some((one) => isWithin(one, path));
    if (leadsOn) passedThrough.add(path);
    return isHidden && !leadsOn;
  };
}
