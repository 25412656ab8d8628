import { constants, copyFileSync, linkSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorCode } from './exit.js';

/**
 * Writes files that do not exist yet: all of them whole, or none at all. Throws the system's error,
 * which is `EEXIST` if a name is taken.
 */
export function writeNewFiles(files: readonly (readonly [path: string, text: string])[]): void {
  const written: string[] = [];
  try {
    for (const [path, text] of files) writeFileSync(draftOf(path), text);
    for (const [path] of files) {
      publish(draftOf(path), path);
      written.push(path);
    }
  } catch (error) {
    for (const path of written) rmSync(path);
    throw error;
  } finally {
    for (const [path] of files) rmSync(draftOf(path), { force: true });
  }
}

/** Writes a file whole, or leaves the old one as it was. Throws the system's error. */
export function replaceFile(path: string, text: string): void {
  try {
    writeFileSync(draftOf(path), text);
    renameSync(draftOf(path), path);
  } finally {
    rmSync(draftOf(path), { force: true });
  }
}

function draftOf(path: string): string {
  return join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
}

/** A link, and not the usual rename, which would replace a file that another process has just made. */
function publish(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') throw error;
    // Memory sticks and shared folders may have no links. A copy that fails removes itself.
    copyFileSync(draft, path, constants.COPYFILE_EXCL);
  }
}
