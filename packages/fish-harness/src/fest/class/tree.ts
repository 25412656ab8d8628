import { messageOf } from '@proj/common';
import type { FolderEntry, Host } from './host.js';

/** A folder that was handed in, with all that lies below it. */
export interface Tree {
  /** From the top of the tree, and ending in `/` unless it is the top. */
  readonly path: string;
  readonly name: string;
  /** All that is not a folder, and all that is named as a pair's file is. */
  readonly files: readonly TreeFile[];
  readonly folders: readonly Tree[];
}

export interface TreeFile extends FolderEntry {
  readonly path: string;
  /** Why it cannot be read, if it cannot. */
  readonly problem?: string;
}

export const PAIR_FILE = /^(.+)-(in|out)\.json$/i;

/** Hidden files include the `._1-in.json` that macOS adds to archives. */
const NOBODYS_WORK = /^(\.|node_modules$|__MACOSX$)/;
const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** What somebody put in a folder, with 2 before 10. */
export function listInOrder(host: Host, folder: string): FolderEntry[] {
  return host.list(folder).filter(({ name }) => !NOBODYS_WORK.test(name))
    .sort((a, b) => naturalOrder(a.name, b.name));
}

/** Reads the folder at a real path. A link is followed only if it stays inside, as in the sandbox. */
export function readTree(host: Host, top: string): Tree {
  // Links to links could otherwise make a small folder endless.
  const linked = new Set<string>();
  const read = (path: string, name: string, real: string): Tree => {
    const [files, folders]: [TreeFile[], Tree[]] = [[], []];
    for (const entry of listInOrder(host, real)) {
      const { realPath, kind } = entry;
      const file = { ...entry, path: path + entry.name, problem: problemWith(entry, top) };
      const isLink = realPath !== `${real}/${entry.name}`;
      if (kind !== 'folder' || file.problem !== undefined) files.push(file);
      else if (!isLink || !(isWithin(real, realPath) || linked.has(realPath))) {
        if (isLink) linked.add(realPath);
        try {
          folders.push(read(`${file.path}/`, entry.name, realPath));
        } catch (error) {
          files.push({ ...file, problem: messageOf(error) });
        }
      }
    }
    return { path, name, files, folders };
  };
  return read('', '', top);
}

function problemWith({ name, kind, realPath }: FolderEntry, top: string): string | undefined {
  if (kind === 'not-utf-8') return 'its name is not UTF-8';
  if (!isWithin(realPath, top)) return 'it is a link that leads out of the folder';
  const isOrdinary = kind === 'file' || (kind === 'folder' && !PAIR_FILE.test(name));
  return isOrdinary ? undefined : 'it is not an ordinary file';
}

/** A folder and those below it, each before its own, but for any that `isLeftOut` and what it holds. */
export function foldersOf(tree: Tree, isLeftOut: (folder: Tree) => boolean = () => false): Tree[] {
  const kept = tree.folders.filter((folder) => !isLeftOut(folder));
  return [tree, ...kept.flatMap((folder) => foldersOf(folder, isLeftOut))];
}

/** The course's name for the folder of all that is not to be graded. */
export function isOther({ name }: Tree): boolean {
  return name === 'Other';
}

export function isWithin(path: string, folder: string): boolean {
  return `${path}/`.startsWith(`${folder}/`);
}
