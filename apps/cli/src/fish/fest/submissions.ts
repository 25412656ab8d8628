import type { PairText, SubmittedPair } from '@proj/fish-harness/fest';
import { InputError } from '@proj/input';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { cannot, CommandError } from '../../io/exit.js';
import { readChunksUpTo } from '../../io/input.js';
import { decodeChunks } from '../../io/text.js';
import { findPairs, isFolder, naturalOrder, type PairFiles } from '../pairs/find.js';
import { orError } from '../pairs/json-values.js';
import { warn } from './warn.js';

/** What one team handed in. */
export interface Submission {
  readonly name: string;
  readonly folder: string;
  readonly pairs: readonly PairFiles[];
}

const NOT_A_TEAM = /^(\.|node_modules$|__MACOSX$)/;
const LARGEST_FILE_MEBIBYTES = 1;

/** The teams in a folder. The folder of a report is none, even if it is among them. */
export function findSubmissions(root: string, reportFolder: string | undefined): Submission[] {
  const report = reportFolder && existsSync(reportFolder) && realpathSync(reportFolder);
  const teams = listFolder(root)
    .filter((name) => !NOT_A_TEAM.test(name) && isFolder(join(root, name)))
    .sort(naturalOrder)
    .map((name) => ({ name, folder: join(root, name), real: realpathSync(join(root, name)) }));
  if (teams.length === 0) throw new CommandError(`found no folders of teams in ${root}`);

  const tops = [realpathSync(root), ...teams.map(({ real }) => real)];
  const bounds = new Set(tops.flatMap(withAncestors));
  return teams.flatMap(({ name, folder, real }) => {
    // A link that leads up, or to another team, must not make the whole class's pairs this team's.
    const visited = new Set(bounds);
    visited.delete(real);
    const onError = ({ message }: Error): void => {
      warn(message);
    };
    const pairs = findPairs(folder, { visited, onError });
    const isReport = real === report || existsSync(join(folder, 'grades.csv'));
    return isReport && pairs.length === 0 ? [] : [{ name, folder, pairs }];
  });
}

function listFolder(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.isFile() || NOT_A_TEAM.test(entry.name) || existsSync(path)) continue;
      warn(`left out ${path}: it is a link that leads nowhere, or its name is not UTF-8`);
    }
    return entries.map(({ name }) => name);
  } catch (error) {
    throw cannot(`read ${folder}`, error);
  }
}

function withAncestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withAncestors(dirname(path))];
}

export function* readPairs(root: string, teams: readonly Submission[]): Generator<SubmittedPair> {
  for (const { name: team, pairs } of teams) {
    for (const { input, output } of pairs) {
      const read = (path: string): PairText | undefined => readPairFile(path, nameIn(root, path));
      yield { file: nameIn(root, input), team, input: read(input), output: read(output) };
    }
  }
}

function nameIn(root: string, path: string): string {
  return relative(resolve(root), path).replaceAll(sep, '/');
}

function readPairFile(path: string, name: string): PairText | undefined {
  if (!existsSync(path)) return undefined;
  // A pipe or a device could keep us waiting for ever.
  if (!statSync(path).isFile()) return { unreadable: 'it is not an ordinary file' };
  const text = orError(() =>
    [...decodeChunks(readChunksUpTo(path, LARGEST_FILE_MEBIBYTES), name)].join('')
  );
  return text instanceof InputError ? { unreadable: text.message } : text;
}
