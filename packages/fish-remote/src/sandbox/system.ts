import {
  constants,
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SCRATCH_PREFIX } from './private-copy.js';

/** Where Linux systems keep what is installed for everybody. */
export const SYSTEM_FOLDERS = [
  '/usr',
  '/bin',
  '/sbin',
  '/lib',
  '/lib32',
  '/lib64',
  '/etc',
  '/opt',
  '/nix/store',
  '/var/lib/gems',
  '/var/lib/ghc',
];

/** The folder to show as `/etc`, and the paths that are empty in it. */
export interface Etc {
  readonly folder: string;
  readonly secrets: readonly string[];
}

let etc: Etc | undefined;
let scratch: string | undefined;

/**
 * A program that root starts is root, and could read password hashes and keys. So it is shown a copy
 * without them, which starts sooner than covering each with a mount of its own.
 */
export function publicEtc(): Etc {
  return etc ??= process.getuid?.() === 0 ? copyEtc() : { folder: '/etc', secrets: [] };
}

/** Deletes the copy, once no sandbox shows it. */
export function releaseEtc(): void {
  if (scratch !== undefined) rmSync(scratch, { recursive: true, force: true });
  etc = scratch = undefined;
}

function copyEtc(): Etc {
  scratch ??= mkdtempSync(join(tmpdir(), SCRATCH_PREFIX));
  const secrets: string[] = [];
  const filter = (path: string, copy: string): boolean => {
    const stats = lstatSync(path);
    const isPlain = stats.isFile() || stats.isDirectory() || stats.isSymbolicLink();
    if (isPlain && stats.mode & constants.S_IROTH) return true;
    secrets.push(path);
    // Something must be there to mount on, should the user allow it.
    if (stats.isDirectory()) mkdirSync(copy);
    else writeFileSync(copy, '');
    return false;
  };
  const folder = join(scratch, 'etc');
  cpSync('/etc', folder, { recursive: true, verbatimSymlinks: true, filter });
  return { folder, secrets };
}
