import { createHash } from 'node:crypto';
import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PAIR_FILE } from '../pairs/find.js';

/** For each file below a folder, a text that changes when the file does. */
type Stamps = Map<string, string>;

/** File managers and git write these without anybody's program changing. */
const IGNORED = new Set(['.git', '.DS_Store']);
const LARGEST_HASHED_BYTES = 2 ** 20;

/**
 * Tells one state of a team's program from another. The executable is often a script that starts
 * the real program, so the whole folder counts, less the files that the program writes itself.
 */
export class ProgramVersion {
  /** The paths of the files that the program is known to write. */
  readonly outputs: Set<string>;
  value: string;
  private stampsAtStart: Stamps | undefined;

  /** `settings` is whatever else a run's outcome depends on. */
  constructor(
    private readonly folder: string,
    private readonly settings: unknown,
    outputs: Iterable<string> = [],
  ) {
    this.outputs = new Set(outputs);
    this.stampsAtStart = stampsIn(folder);
    this.value = this.digest(this.stampsAtStart);
  }

  /** Takes what the first run changed for the program's own output. Returns whether any was new. */
  noteRun(): boolean {
    const before = this.stampsAtStart;
    if (!before) return false;
    this.stampsAtStart = undefined;
    const after = stampsIn(this.folder);
    const known = this.outputs.size;
    for (const path of [...before.keys(), ...after.keys()]) {
      if (before.get(path) !== after.get(path)) this.outputs.add(path);
    }
    this.value = this.digest(before);
    return this.outputs.size > known;
  }

  private digest(stamps: Stamps): string {
    const sources = [...stamps].filter(([path]) => !this.outputs.has(path)).sort();
    const text = JSON.stringify([this.settings, sources]);
    return createHash('sha256').update(text).digest('base64url').slice(0, 16);
  }
}

function stampsIn(root: string, below = '', stamps: Stamps = new Map()): Stamps {
  for (const entry of entriesOf(join(root, below))) {
    const { name } = entry;
    if (IGNORED.has(name) || PAIR_FILE.test(name)) continue;
    const path = join(below, name);
    // An install changes the time of node_modules itself, which spares us its thousands of files.
    if (entry.isDirectory() && name !== 'node_modules') stampsIn(root, path, stamps);
    else stamps.set(path, stampOf(join(root, path), below === ''));
  }
  return stamps;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // The program cannot read it either.
    return [];
  }
}

/** Reading every file would take too long, so those further down go by size and time, as in make. */
function stampOf(path: string, isAtTop: boolean): string {
  try {
    const stats = statSync(path);
    const contents = isAtTop && stats.isFile() && stats.size <= LARGEST_HASHED_BYTES
      ? createHash('sha256').update(readFileSync(path)).digest('base64url')
      : stats.mtimeMs;
    return `${stats.mode} ${stats.size} ${contents}`;
  } catch {
    return 'unreadable';
  }
}
