import { escapeControls } from '@proj/common';
import { raise } from '@proj/common/fish';
import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import type { Entry } from '../players/entries.js';
import { filesOf, isProgram } from '../players/files.js';
import { withItsImports } from '../players/imports.js';
import type { Digests } from './settings.js';

/** The players' files as they were when a run began, so that no folder mixes two programs' games. */
export class PlayerFiles {
  private readonly atStart: Digests;
  private readonly programs: readonly string[];
  private gone: string | undefined;

  constructor(private readonly entries: readonly Entry[]) {
    this.atStart = digestsOf(entries);
    this.programs = [...this.atStart.keys()].filter(isProgram);
  }

  get isEmpty(): boolean {
    return this.atStart.size === 0;
  }

  /** What to store. Data that has changed by now is a player's output, such as a log; code never is. */
  afterFirstGame(warn: (text: string) => void): Digests {
    const now = digestsOf(this.entries);
    const digests = new Map(this.atStart);
    for (const [path, digest] of this.atStart) {
      if (now.get(path) === digest || this.programs.includes(path)) continue;
      digests.delete(path);
      warn(escapeControls(`${path} changed during a game, so resuming will not check it`));
    }
    return digests;
  }

  /** `source` is the settings file that holds the digests. */
  requireUnchanged(stored: Digests, source: string): void {
    for (const [path, digest] of stored) {
      const now = this.atStart.get(path);
      if (now === digest) continue;
      const what = now === undefined ? 'gone' : 'changed';
      const refusal =
        `${source}: ${path} has ${what} since these games were played; restore it, or use a new folder`;
      if (now !== undefined) raise('other-settings', refusal);
      this.gone ??= refusal;
    }
  }

  /** Only a game needs them: the table may be asked for on a machine without the programs. */
  requireNoneGone(): void {
    if (this.gone) raise('other-settings', this.gone);
  }
}

function digestsOf(entries: readonly Entry[]): Digests {
  const paths = new Set(entries.flatMap(filesOf).flatMap(withItsImports));
  return new Map([...paths].map((path) => [path, digestOf(path)]));
}

function digestOf(path: string): string {
  const hash = createHash('sha256');
  const chunk = Buffer.allocUnsafe(2 ** 16);
  const file = openSync(path, 'r');
  try {
    for (let length; (length = readSync(file, chunk)) > 0;) hash.update(chunk.subarray(0, length));
  } finally {
    closeSync(file);
  }
  return hash.digest('hex');
}
