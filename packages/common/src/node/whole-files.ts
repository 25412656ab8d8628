import {
  constants,
  copyFileSync,
  linkSync,
  lstatSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorCode } from '../values.js';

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

/**
 * Writes files in a folder, over any of the same names: all of them whole, or none. Returns their
 * names, or throws the system's error.
 */
export function replaceFiles(
  folder: string,
  files: Iterable<{ readonly name: string; readonly text: string }>,
): string[] {
  const paths: string[] = [];
  const undoing: (() => void)[] = [];
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    undoing.unshift(() => {
      renameSync(to, from);
    });
  };
  const asideOf = (path: string): string => `${draftOf(path)}.old`;
  try {
    for (const { name, text } of files) {
      paths.push(join(folder, name));
      writeFileSync(draftOf(join(folder, name)), text);
    }
    for (const path of paths) {
      if (lstatSync(path, { throwIfNoEntry: false })?.isFile()) move(path, asideOf(path));
      move(draftOf(path), path);
    }
  } catch (error) {
    for (const undo of undoing) undo();
    throw error;
  } finally {
    for (const path of paths) rmSync(draftOf(path), { force: true });
  }
  for (const path of paths) rmSync(asideOf(path), { force: true });
  return paths.map((path) => basename(path));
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
