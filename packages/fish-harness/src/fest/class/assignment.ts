import type { Harness } from '@proj/fish-core/harness';
import picomatch from 'picomatch/posix.js';
import { withoutInvisible } from '../wording.js';
import { foldersOf, isOther, PAIR_FILE, type Tree, type TreeFile } from './tree.js';

const MAKEFILE = /^(GNUmakefile|[Mm]akefile)$/;

/**
 * The folders of a repository that could be the one for this harness, the likeliest first. They are
 * equally deep, and there are none if nothing points to one. `read` gives a Makefile's text.
 */
export function assignmentFolders(
  repository: Tree,
  harness: Harness,
  glob: string | undefined,
  read: (file: TreeFile) => string,
): Tree[] {
  const holds = (folder: Tree): boolean => folder.files.some(({ name }) => name === harness);
  const makes = (folder: Tree): boolean => {
    const makefile = makefileOf(folder);
    return makefile !== undefined && namesFile(read(makefile), harness);
  };
  const nearlyHolds = (folder: Tree): boolean =>
    folder.files.some(({ name }) => isNearly(harness, name)) && hasPairs(folder);

  const all = foldersOf(repository);
  if (glob !== undefined) return firstFound(all.filter(matcher(glob)), [holds, makes, () => true]);
  const found = firstFound(foldersOf(repository, isOther), [
    holds,
    // A Makefile further up may only pass the work on.
    (folder) => makes(folder) && folder.folders.some(({ name }) => name === 'Tests'),
    makes,
    nearlyHolds,
  ]);
  return found.length > 0 ? found : firstFound(all, [holds]);
}

/** The shallowest of the folders that meet the first rule that any meets. Those with pairs lead. */
function firstFound(folders: readonly Tree[], rules: readonly ((one: Tree) => boolean)[]): Tree[] {
  const depthOf = ({ path }: Tree): number => path.split('/').length;
  for (const rule of rules) {
    const found = folders.filter(rule);
    const least = Math.min(...found.map(depthOf));
    if (found.length === 0) continue;
    return found.filter((folder) => depthOf(folder) === least)
      .sort((a, b) => Number(hasPairs(b)) - Number(hasPairs(a)));
  }
  return [];
}

function matcher(glob: string): (folder: Tree) => boolean {
  const pattern = glob.replace(/^\.(\/|$)|\/+$/g, '');
  const isMatch = pattern === '' ? undefined : picomatch(pattern);
  return ({ path }) => isMatch ? isMatch(path.slice(0, -1)) : path === '';
}

export function makefileOf({ files }: Tree): TreeFile | undefined {
  return files.find(({ name, problem }) => MAKEFILE.test(name) && problem === undefined);
}

/** Whether a Makefile speaks of a file of this name in its own folder, outside its comments. */
function namesFile(makefile: string, name: string): boolean {
  return makefile.replace(/#.*/g, '').split(/[\s:=;"'<>]+/)
    .some((word) => word === name || word === `./${name}`);
}

/** Such as `Xtree`, `xtree.py` or `xtree ` for `xtree`. */
export function isNearly(harness: Harness, name: string): boolean {
  return withoutInvisible(name).trim().toLowerCase().replace(/\.[a-z]+$/, '') === harness;
}

function hasPairs(folder: Tree): boolean {
  return foldersOf(folder, isOther)
    .some(({ files }) => files.some(({ name }) => PAIR_FILE.test(name)));
}
