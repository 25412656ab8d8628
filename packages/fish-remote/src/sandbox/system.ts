import { constants, lstatSync, readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';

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

/** What only root may read, such as password hashes and keys. A program that root starts is root. */
export function systemSecrets(): string[] {
  return process.getuid?.() === 0 ? privateBelow('/etc') : [];
}

function privateBelow(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return [];
    if (!(stats.mode & constants.S_IROTH)) return isEmpty(path, stats) ? [] : [path];
    return stats.isDirectory() ? privateBelow(path) : [];
  });
}

/** Each thing that is hidden slows every start a little. */
function isEmpty(path: string, stats: Stats): boolean {
  return (stats.isDirectory() ? readdirSync(path).length : stats.size) === 0;
}
