import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cannot, type CommandError } from '../../io/exit.js';

/** Either file may be missing, which the check reports rather than passing over. */
export interface PairFiles {
  readonly input: string;
  readonly output: string;
}

export interface Search {
  /** The real paths of folders that are not to be listed. Those that get listed are added. */
  readonly visited: Set<string>;
  /** Lets the search go on past a folder that cannot be read. */
  readonly onError?: (error: CommandError) => void;
}

export const PAIR_FILE = /^(.+)-(in|out)\.json$/i;
export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** The `<n>-in.json` and `<n>-out.json` pairs in a folder and below it, with 2 before 10. */
export function findPairs(folder: string, search: Search = { visited: new Set() }): PairFiles[] {
  const names = listOnce(folder, search).sort(naturalOrder);
  const pairs = new Map<string, PairFiles>();
  const below: PairFiles[][] = [];

  for (const name of names) {
    // Hidden files include the `._1-in.json` that macOS adds to archives.
    if (name.startsWith('.') || name === 'node_modules') continue;
    const path = join(folder, name);
    const [, stem, side] = PAIR_FILE.exec(name) ?? [];
    if (stem !== undefined) {
      const pair = pairs.get(stem)
        ?? { input: join(folder, `${stem}-in.json`), output: join(folder, `${stem}-out.json`) };
      pairs.set(stem, { ...pair, [side?.toLowerCase() === 'in' ? 'input' : 'output']: path });
    } else if (isFolder(path)) {
      below.push(findPairs(path, search));
    }
  }
  return [...pairs.values(), ...below.flat()];
}

/** Links can lead back to a folder that was already listed. */
function listOnce(folder: string, { visited, onError }: Search): string[] {
  try {
    const real = realpathSync(folder);
    if (visited.has(real)) return [];
    visited.add(real);
    return readdirSync(folder);
  } catch (error) {
    const failure = cannot(`read ${folder}`, error);
    if (!onError) throw failure;
    onError(failure);
    return [];
  }
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // A link that leads nowhere.
    return false;
  }
}
