import type { Harness } from '@proj/fish-core/harness';
import { listPaths } from '../wording.js';
import { assignmentFolders, isNearly, makefileOf } from './assignment.js';
import type { Host } from './host.js';
import { type PairFiles, pairsIn, readFile, whatIsLeftOut } from './pairs.js';
import { foldersOf, isOther, messageOf, readTree, type Tree } from './tree.js';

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
  glob: string | undefined,
): Submission {
  let repository: Tree;
  try {
    repository = readTree(host, path);
  } catch (error) {
    return nothing(`the team's folder cannot be read: ${messageOf(error)}`);
  }
  const [found, ...rivals] = assignmentFolders(repository, harness, glob, (file) => {
    const text = readFile(host, file);
    return typeof text === 'string' ? text : '';
  });
  if (!found && glob !== undefined) {
    return nothing(`no folder matches ${glob}`, whatIsLeftOut([repository]));
  }

  const assignment = found ?? repository;
  const graded = foldersOf(assignment, isOther);
  const pairs = pairsIn(graded);
  const everywhere = foldersOf(repository);
  const nearMisses = (found ? [found] : everywhere)
    .flatMap(({ files }) => files.filter(({ name }) => isNearly(harness, name)));
  const whyNoProgram = `${assignment.path || "the team's folder"} has no ${harness}`
    + (nearMisses.length > 0 ? `, only ${listPaths(nearMisses.map((file) => file.path))}` : '');
  const strayPairs = pairs.length > 0 ? [] : everywhere.filter((one) => pairsIn([one]).length > 0);
  const pathsOf = (folders: readonly Tree[]): string =>
    listPaths(folders.map((folder) => folder.path || './'));
  return {
    folder: assignment.path,
    hasProgram: assignment.files.some(({ name }) => name === harness),
    hasMakefile: makefileOf(assignment) !== undefined,
    whyNoProgram,
    pairs,
    remarks: [
      ...rivals.length > 0 ? [`graded ${pathsOf([assignment])} and not ${pathsOf(rivals)}`] : [],
      ...strayPairs.length > 0
        ? [`left out the pairs in ${pathsOf(strayPairs)} (outside the assignment, or under Other/)`]
        : [],
      ...whatIsLeftOut(graded),
    ],
  };
}

function nothing(whyNoProgram: string, remarks: readonly string[] = []): Submission {
  return { hasProgram: false, hasMakefile: false, whyNoProgram, pairs: [], remarks };
}
