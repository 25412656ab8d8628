import { messageOf } from '@proj/common';
import type { PairText, SubmittedPair } from '../pair.js';
import { listPaths, withoutInvisible } from '../wording.js';
import type { Host } from './host.js';
import { PAIR_FILE, type Tree, type TreeFile } from './tree.js';

/** Either file may be missing, which is reported and not passed over. */
export interface PairFiles {
  /** The path of the input, whether or not it is there. */
  readonly path: string;
  readonly input?: TreeFile;
  readonly output?: TreeFile;
}

const LARGEST_FILE_MEBIBYTES = 1;
const ARCHIVE = /\.(zip|7z|rar|tgz|tar(\.\w+)?)$/i;
const IN_OR_OUT = /(?<![a-z])(in|out)(put)?(?![a-z])/i;
const NUMBERED_TEXT = /^[^.]*\d[^.]*(\.(txt|in|out))?$/i;

export function pairsIn(folders: readonly Tree[]): PairFiles[] {
  const pairs = new Map<string, PairFiles>();
  for (const file of folders.flatMap(({ files }) => files)) {
    if (!PAIR_FILE.test(file.name)) continue;
    const [, stem = '', side = ''] = PAIR_FILE.exec(file.path) ?? [];
    const known = pairs.get(stem) ?? { path: `${stem}-in.json` };
    const isInput = side.toLowerCase() === 'in';
    pairs.set(stem, {
      ...known,
      ...(isInput ? { path: file.path, input: file } : { output: file }),
    });
  }
  return [...pairs.values()];
}

/** `folder` goes before each pair's path. The files are read only as the pairs are asked for. */
export function* readPairs(
  host: Host,
  pairs: readonly PairFiles[],
  folder: string,
): Generator<SubmittedPair> {
  for (const { path, input, output } of pairs) {
    yield {
      file: `${folder}/${path}`,
      input: input && readFile(host, input),
      output: output && readFile(host, output),
    };
  }
}

export function readFile(host: Host, { realPath, size, problem }: TreeFile): PairText {
  if (problem !== undefined) return { unreadable: problem };
  if (size > LARGEST_FILE_MEBIBYTES * 2 ** 20) {
    return { unreadable: `it is past the limit of ${LARGEST_FILE_MEBIBYTES} MiB` };
  }
  try {
    return host.read(realPath);
  } catch (error) {
    return { unreadable: messageOf(error) };
  }
}

/** Names whatever in these folders may have been meant as a pair, or may hold some, and was not read. */
export function whatIsLeftOut(folders: readonly Tree[]): string[] {
  const byReason = new Map<string, string[]>();
  for (const folder of folders) {
    for (const file of folder.files) {
      const reason = PAIR_FILE.test(file.name) ? undefined : whyLeftOut(file, folder);
      if (reason !== undefined) byReason.set(reason, [...byReason.get(reason) ?? [], file.path]);
    }
  }
  return Array.from(byReason, ([reason, paths]) => `left out ${listPaths(paths)} (${reason})`);
}

function whyLeftOut({ name, kind, problem }: TreeFile, { folders }: Tree): string | undefined {
  // A link to a program of the system's, as in a Python environment, is nothing to speak of.
  if (kind === 'folder' || kind === 'not-utf-8') return problem;
  if (isPacked(name, folders)) return 'still packed';
  const seen = withoutInvisible(name);
  const isNearMiss = IN_OR_OUT.test(seen) && (/json/i.test(seen) || NUMBERED_TEXT.test(seen));
  return isNearMiss ? 'not named <n>-in.json or <n>-out.json' : undefined;
}

/** Whether a file is an archive that has not been unpacked beside itself. */
export function isPacked(name: string, beside: readonly { readonly name: string }[]): boolean {
  return ARCHIVE.test(name) && !beside.some((other) => other.name === name.replace(ARCHIVE, ''));
}
