import { spawnSync } from 'node:child_process';
import { createHash, type Hash } from 'node:crypto';
import * as fs from 'node:fs';
import { sep } from 'node:path';
import { raise } from '@proj/common/fish';

/** Something below a folder. Its paths are bytes, since a name need not be UTF-8. */
export interface TreeEntry {
  readonly path: Buffer;
  /** The end of `path`, from the separator after the folder. */
  readonly below: Buffer;
  readonly stats: fs.Stats;
}

const LIMIT = { gibibytes: 2, entries: 200_000 };

/**
 * Lists the files, links and folders below a folder, each folder before its contents. What cannot be
 * read is left out, as are sockets and devices. Throws a `FishError` if there is too much to copy.
 */
export function listTree(folder: string, isWanted: (path: string) => boolean): TreeEntry[] {
  const top = Buffer.from(folder);
  const entries: TreeEntry[] = [];
  let bytes = 0;
  const visit = (parent: Buffer): void => {
    for (const name of fs.readdirSync(parent, 'buffer').sort((a, b) => a.compare(b))) {
      const path = Buffer.concat([parent, Buffer.from(sep), name]);
      const stats = isWanted(path.toString()) ? statsIfReadable(path) : undefined;
      if (!stats) continue;
      entries.push({ path, below: path.subarray(top.length), stats });
      bytes += stats.size;
      if (entries.length > LIMIT.entries || bytes > LIMIT.gibibytes * 2 ** 30) tooLarge(folder);
      if (stats.isDirectory()) visit(path);
    }
  };
  visit(top);
  return entries;
}

function statsIfReadable(path: Buffer): fs.Stats | undefined {
  try {
    const stats = fs.lstatSync(path);
    if (stats.isSymbolicLink()) return stats;
    fs.accessSync(path, fs.constants.R_OK);
    return stats.isFile() || stats.isDirectory() ? stats : undefined;
  } catch {
    return undefined;
  }
}

function tooLarge(folder: string): never {
  const limit = `${LIMIT.gibibytes} GiB or ${LIMIT.entries.toLocaleString('en')} files`;
  raise('past-limit', `${folder} is too large to copy: the limit is ${limit}`);
}

/** The copies can be written even if the originals cannot, and keep their times, which make goes by. */
export function copyTree(entries: readonly TreeEntry[], folder: string): void {
  for (const { path, below, stats } of entries) {
    const copy = Buffer.concat([Buffer.from(folder), below]);
    if (stats.isDirectory()) fs.mkdirSync(copy);
    else if (stats.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(path, 'buffer'), copy);
    else {
      fs.copyFileSync(path, copy, fs.constants.COPYFILE_FICLONE);
      fs.chmodSync(copy, stats.mode & 0o777 | fs.constants.S_IWUSR);
      fs.utimesSync(copy, stats.atimeMs / 1000, stats.mtimeMs / 1000);
    }
  }
}

/** A text that changes with any name, content or permission to run, and with `settings`. */
export function digestTree(entries: readonly TreeEntry[], settings: unknown): string {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  const buffer = Buffer.allocUnsafe(2 ** 16);
  for (const { path, below, stats } of entries) {
    hash.update(below).update(`\0${stats.mode & ~0o666}\0`);
    if (stats.isFile()) addFile(hash.update(`${stats.size}\0`), path, buffer);
    else if (stats.isSymbolicLink()) hash.update(fs.readlinkSync(path, 'buffer'));
  }
  return hash.digest('base64url').slice(0, 22);
}

function addFile(hash: Hash, path: Buffer, buffer: Buffer): void {
  const file = fs.openSync(path, 'r');
  for (let length; (length = fs.readSync(file, buffer)) > 0;) {
    hash.update(buffer.subarray(0, length));
  }
  fs.closeSync(file);
}

/** Removes a folder in which a program may have left what Node cannot remove, as Go's cache does. */
export function removeTree(folder: string): void {
  try {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    spawnSync('chmod', ['-R', 'u+rwX', folder]);
    spawnSync('rm', ['-rf', folder]);
  }
}
