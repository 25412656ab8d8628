import { messageOf } from '@proj/common';
import type { Harness } from '../../harnesses/identify.js';
import { listPaths } from '../wording.js';
import { assignmentFolders, isNearly, makefileOf, type Search } from './assignment.js';
import type { Host } from './host.js';
import { type PairFiles, pairsIn, readFile, whatIsLeftOut } from './pairs.js';
import { foldersOf, isOther, readTree, type Tree, type TreeFile } from './tree.js';

/** What one team handed in for one harness. */
export interface Submission {
  /** The assignment folder, as a `Tree`'s path. There is none if nothing can be run. */
  readonly folder?: string;
  /** Whether that folder holds a file with the harness's name. */
  readonly hasProgram: boolean;
  readonly hasMakefile: boolean;
  /** What to say if there is no program. */
  readonly whyNoProgram: string;
  readonly pairs: readonly PairFiles[];
  readonly remarks: readonly string[];
}

/** Finds a team's work in its repository, which is at a real path. */
export function readSubmission(
  host: Host,
  path: string,
  harness: Harness,
  { folder: glob, run }: Pick<Search, 'folder' | 'run'>,
): Submission {
  let repository: Tree;
  try {
    repository = readTree(host, path);
  } catch (error) {
    const whyNoProgram = `the team's folder cannot be read: ${messageOf(error)}`;
    return { hasProgram: false, hasMakefile: false, whyNoProgram, pairs: [], remarks: [] };
  }
  const read = (file: TreeFile): string => {
    const text = readFile(host, file);
    return typeof text === 'string' ? text : '';
  };
  const [found, ...rivals] = assignmentFolders(repository, { harness, folder: glob, run, read });
  const graded = found ? foldersOf(found, isOther) : [];
  const pairs = pairsIn(graded);
  const everywhere = foldersOf(repository);
  const hasProgram = found?.files.some(({ name }) => name === harness) ?? false;
  const nearMisses = everywhere.flatMap(({ files }) => files)
    .filter(({ name }) => isNearly(harness, name)).map((file) => file.path);
  const place = found?.path === '' ? undefined : found?.path;
  const whyNoProgram = !found && glob !== undefined
    ? `no folder matches ${glob}`
    : `${place ?? "the team's folder"} has no ${harness}`
      + (nearMisses.length > 0 ? `, only ${listPaths(nearMisses)}` : '');
  const strayPairs = pairs.length > 0 ? [] : everywhere.filter((one) => pairsIn([one]).length > 0);
  return {
    folder: found?.path,
    hasProgram,
    hasMakefile: found !== undefined && makefileOf(found) !== undefined,
    whyNoProgram,
    pairs,
    remarks: [
      ...found && rivals.length > 0
        ? [`graded ${pathsOf([found])} and not ${pathsOf(rivals)}`]
        : [],
      ...strayPairs.length > 0
        ? [`left out the pairs in ${pathsOf(strayPairs)} (outside the assignment, or under Other/)`]
        : [],
      ...whatIsLeftOut(found ? graded : everywhere),
    ],
  };
}

function pathsOf(folders: readonly Tree[]): string {
  return listPaths(folders.map(({ path }) => path || './'));
}
