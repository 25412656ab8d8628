import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { escapeControls } from '@proj/common';
import { CommandError } from '../../io/exit.js';
import { readChunks } from '../../io/input.js';
import { tell } from '../../io/output.js';
import type { Entry } from '../players/entries.js';
import { filesOf, isProgram } from '../players/files.js';
import { withItsImports } from '../players/imports.js';
import type { Digests } from './settings.js';

/** The players' files as they were when a run began, so that no folder mixes two programs' games. */
export class PlayerFiles {
  private readonly atStart: Digests;
  private readonly programs: readonly string[];
  private gone: CommandError | undefined;

  constructor(private readonly entries: readonly Entry[]) {
    this.atStart = digestsOf(entries);
    this.programs = [...this.atStart.keys()].filter(isProgram);
  }

  get isEmpty(): boolean {
    return this.atStart.size === 0;
  }

  /** What to store. Data that has changed by now is a player's output, such as a log; code never is. */
  afterFirstGame(): Digests {
    const now = digestsOf(this.entries);
    const digests = new Map(this.atStart);
    for (const [path, digest] of this.atStart) {
      if (now.get(path) === digest || this.programs.includes(path)) continue;
      digests.delete(path);
      tell(
        escapeControls(`penguins: ${path} changed during a game, so --resume will not check it`),
      );
    }
    return digests;
  }

  /** `source` is the settings file that holds the digests. */
  requireUnchanged(stored: Digests, source: string): void {
    for (const [path, digest] of stored) {
      const now = this.atStart.get(path);
      if (now === digest) continue;
      const refusal = new CommandError(
        `${source}: ${path} has ${
          now === undefined ? 'gone' : 'changed'
        } since these games were played; restore it, or use a new folder`,
      );
      if (now !== undefined) throw refusal;
      this.gone ??= refusal;
    }
  }

  /** Only a game needs them: the table may be asked for on a machine without the programs. */
  requireNoneGone(): void {
    if (this.gone) throw this.gone;
  }
}

function digestsOf(entries: readonly Entry[]): Digests {
  const paths = new Set(entries.flatMap(filesOf).flatMap(withItsImports));
  return new Map([...paths].map((path) => [path, digestOf(path)]));
}

function digestOf(path: string): string {
  const hash = createHash('sha256');
  // To a reader, a bare `-` is standard input.
  for (const chunk of readChunks(resolve(path))) hash.update(chunk);
  return hash.digest('hex');
}
