import { raise } from '@proj/common/fish';
import type { Harness } from '../../harnesses/identify.js';
import { GRADES_FILE } from '../report/links.js';
import { spell } from '../wording.js';
import type { FolderEntry, Host } from './host.js';
import { isPacked, type PairFiles, pairsIn, whatIsLeftOut } from './pairs.js';
import { readSubmission, type Submission } from './submission.js';
import { foldersOf, isWithin, listInOrder, readTree } from './tree.js';

/** Where the work of a class is to be found. */
export interface RosterOptions {
  /** A glob for the assignment folder within each repository, such as `5*`. */
  readonly folder?: string;
  /** A folder of the staff's pairs, which every program is run on and nobody is credited for. */
  readonly tests?: string;
  /** The shell command that starts each program, in place of the executable with the harness's name. */
  readonly run?: string;
  /** Folders among the teams' that are no team's, such as the report's. They must exist. */
  readonly notTeams?: readonly string[];
}

export interface Team extends Submission {
  readonly name: string;
  readonly realPath: string;
}

export interface Roster {
  readonly teams: readonly Team[];
  /** The staff's pairs, and the way to their folder from that of the class. */
  readonly staff?: { readonly folder: string; readonly pairs: readonly PairFiles[] };
  readonly warnings: readonly string[];
  /** The real paths of all of it, wherever links lead. */
  readonly paths: readonly string[];
}

const PAIRS = '<n>-in.json and <n>-out.json';

/** Throws a `FishError` if there are no teams or no pairs. */
export function readRoster(
  host: Host,
  folder: string,
  harness: Harness,
  options: RosterOptions,
): Roster {
  const { tests, notTeams = [] } = options;
  const root = host.realPath(folder);
  const staffPath = tests === undefined ? undefined : host.realPath(tests);
  const others = [...notTeams.map((path) => host.realPath(path)), ...staffPath ? [staffPath] : []];
  const entries = listInOrder(host, root).filter(({ realPath }) => !others.includes(realPath));
  const warnings = entries.flatMap((entry) => {
    const reason = whyNoTeam(entry, entries, root);
    return reason === undefined ? [] : [`left out ${spell(entry.name)} (${reason})`];
  });
  const teams = entries
    .filter(({ kind, realPath }) => kind === 'folder' && !isWithin(root, realPath))
    .map(({ name, realPath }) => ({
      name,
      realPath,
      ...readSubmission(host, realPath, harness, options),
    }))
    .filter((team) => !isOldReport(host, team));
  if (teams.length === 0) refuse(`folders of teams in ${folder}`, warnings);

  const paths = [root, ...others, ...teams.map(({ realPath }) => realPath)];
  if (staffPath === undefined) {
    if (teams.some(({ pairs }) => pairs.length > 0)) return { teams, warnings, paths };
    const remarks = teams.flatMap(({ name, remarks }) => remarks.map((one) => `${name}: ${one}`));
    const place = options.folder === undefined ? '' : ` that match ${options.folder}`;
    refuse(`${PAIRS} in the teams' folders${place} in ${folder}`, [...warnings, ...remarks]);
  }
  const folders = foldersOf(readTree(host, staffPath));
  const [pairs, leftOut] = [pairsIn(folders), whatIsLeftOut(folders)];
  if (pairs.length === 0) refuse(`${PAIRS} in ${staffPath}`, leftOut);
  return {
    teams,
    staff: { folder: relativePath(root, staffPath), pairs },
    warnings: [...warnings, ...leftOut.map((remark) => `of the staff's tests, ${remark}`)],
    paths,
  };
}

function refuse(sought: string, hints: readonly string[]): never {
  raise('wrong-shape', [`found no ${sought}`, ...hints].join('; '));
}

function whyNoTeam(
  { name, kind, realPath }: FolderEntry,
  entries: readonly FolderEntry[],
  root: string,
): string | undefined {
  if (kind === 'not-utf-8') return 'its name is not UTF-8';
  if (kind === 'other') return 'it is a link that leads nowhere, or no ordinary file';
  if (kind === 'folder') return isWithin(root, realPath) ? 'it is a link that leads up' : undefined;
  return isPacked(name, entries) ? 'still packed' : undefined;
}

function isOldReport(host: Host, { folder, realPath, hasProgram, pairs }: Team): boolean {
  const isEmpty = folder === '' && !hasProgram && pairs.length === 0;
  return isEmpty && host.list(realPath).some(({ name }) => name === GRADES_FILE);
}

function relativePath(from: string, to: string): string {
  const [up, down] = [from.split('/'), to.split('/')];
  while (up.length > 0 && up[0] === down[0]) {
    up.shift();
    down.shift();
  }
  return [...up.map(() => '..'), ...down].join('/') || '.';
}
