import { readSoleValue } from '@proj/input';
import picomatch from 'picomatch/posix.js';
import { type Harness, identifyHarness } from '../../harnesses/identify.js';
import { withoutInvisible } from '../wording.js';
import { pairsIn } from './pairs.js';
import { foldersOf, isOther, PAIR_FILE, type Tree, type TreeFile } from './tree.js';

const MAKEFILE = /^(GNUmakefile|[Mm]akefile)$/;

/** What is known of the assignment. */
export interface Search {
  readonly harness: Harness;
  /** A glob for its folder. */
  readonly folder?: string;
  /** The command that starts its program, which then needs no file of any name. */
  readonly run?: string;
  readonly read: (file: TreeFile) => string;
}

/**
 * The folders of a repository that could be the one for a harness, the likeliest first. They are
 * equally deep, and there are none if nothing points to one.
 */
export function assignmentFolders(repository: Tree, search: Search): Tree[] {
  const { harness, folder: glob, run, read } = search;
  const holds = (folder: Tree): boolean => folder.files.some(({ name }) => name === harness);
  const inMakefile = (pattern: string) => (folder: Tree): boolean => {
    const makefile = makefileOf(folder);
    return !!makefile && new RegExp(pattern, 'm').test(read(makefile).replace(/#.*/g, ''));
  };
  const hasTarget = inMakefile(String.raw`^(\./)?${harness}\s*:`);
  const makes = inMakefile(String.raw`(?<![\w.-])${harness}(?![\w./-])`);
  const nearlyHolds = (folder: Tree): boolean =>
    folder.files.some(({ name }) => isNearly(harness, name)) && hasPairs(folder);
  const isTestedBy = (folder: Tree): boolean =>
    pairsIn(testsOf(folder)).some(({ input }) => input && harnessOf(read(input)) === harness);
  const hasTests = (folder: Tree): boolean => testsOf(folder).length > 0;

  const all = foldersOf(repository);
  if (glob !== undefined) return firstFound(all.filter(matcher(glob)), [holds, makes, () => true]);
  const graded = foldersOf(repository, isOther);
  const holders = firstFound(graded, [holds]);
  if (holders.some(hasPairs)) return holders;
  const found = firstFound(graded, [
    // A file without pairs may be only the source, or a Makefile may only pass the work on.
    (folder) => hasTarget(folder) && hasTests(folder),
    holds,
    (folder) => makes(folder) && hasTests(folder),
    (folder) => run === undefined && isTestedBy(folder),
    makes,
    nearlyHolds,
  ]);
  if (found.length > 0) return found;
  const buried = firstFound(all, [holds]);
  if (buried.length > 0) return buried;
  // With milestones, the top would be credited with the pairs of them all.
  return run === undefined && repository.folders.some(hasTests) ? [] : [repository];
}

function testsOf({ folders }: Tree): Tree[] {
  return folders.filter(({ name }) => name === 'Tests');
}

function harnessOf(text: string): Harness | undefined {
  try {
    return identifyHarness(readSoleValue([text], 'an input'));
  } catch {
    // Another file may tell.
    return undefined;
  }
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

/** Such as `Xtree`, `xtree.py` or `xtree ` for `xtree`. */
export function isNearly(harness: Harness, name: string): boolean {
  return withoutInvisible(name).trim().toLowerCase().replace(/\.[a-z]+$/, '') === harness;
}

function hasPairs(folder: Tree): boolean {
  return foldersOf(folder, isOther)
    .some(({ files }) => files.some(({ name }) => PAIR_FILE.test(name)));
}
