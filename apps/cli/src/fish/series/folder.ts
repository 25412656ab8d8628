import { errorCode, escapeControls } from '@proj/common';
import { parseRecord, type SavedGame, type Shard } from '@proj/fish-referee';
import { InputError, readSoleValue } from '@proj/input';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeNewFiles } from '@proj/common/node';
import { cannot, CommandError } from '../../io/exit.js';
import { tell } from '../../io/output.js';
import { readOwnText } from '../../io/text.js';
import { BOARD_LIMIT } from '../inputs.js';
import { keepRecordsIn, type RecordWriter, tellUnwritten } from '../records.js';
import type { PlayerFiles } from './player-files.js';
import { requireSettings, type Settings, SETTINGS_EXTENSION, settingsFileOf } from './settings.js';

/** The `--records` folder of the arena or the league: a file for each game, and one of settings. */
export class RecordFolder {
  private readonly write: RecordWriter;
  private hasSettings = false;

  constructor(
    private readonly path: string,
    private readonly settings: Settings,
    readonly files: PlayerFiles,
  ) {
    this.write = keepRecordsIn(path);
  }

  keep({ index, record }: SavedGame): void {
    // Not sooner, so that a run that never began does not claim the folder.
    if (!this.hasSettings) this.writeSettings();
    this.write(`game-${index + 1}`, record);
  }

  /** Throws if the folder is another run's, or already has games of this one or of its shard. */
  requireUnused({ index, count }: Shard = { index: 0, count: 1 }): void {
    if (this.ownFiles().some((file) => file.index % count === index)) {
      throw new CommandError(`${this.path} already has games; add --resume to go on with them`);
    }
  }

  countGames(): number {
    return new Set(this.ownFiles().map(({ index }) => index)).size;
  }

  /** The games that are there, each read when it is asked for. Throws if they are another run's. */
  savedGames(): Iterable<SavedGame> {
    return readGames(this.ownFiles());
  }

  private ownFiles(): GameFile[] {
    const names = this.list();
    const settingsFiles = names.filter((name) =>
      /^run-/.test(name) && name.endsWith(SETTINGS_EXTENSION)
    );
    for (const name of settingsFiles) {
      const file = join(this.path, name);
      const digests = requireSettings(file, this.settings);
      if (digests) this.files.requireUnchanged(digests, file);
      // One of format 1 gets another beside it, which knows the players' files from now on.
      if (digests ?? this.files.isEmpty) this.hasSettings = true;
    }
    const files = names.flatMap((name) => {
      const [, game, copy = 1] = /^game-([1-9]\d*)(?:\.(\d+))?\.json$/.exec(name) ?? [];
      return game
        ? [{ path: join(this.path, name), index: Number(game) - 1, copy: Number(copy) }]
        : [];
    });
    // Earlier releases left a match without one. The library holds its records to their players and boards.
    if (files.length > 0 && settingsFiles.length === 0 && this.settings.command === 'league') {
      throw new CommandError(
        `${this.path} has games, but not the run-*${SETTINGS_EXTENSION} file that says how they were played`,
      );
    }
    return files.sort((a, b) => a.index - b.index || a.copy - b.copy);
  }

  private list(): string[] {
    try {
      return readdirSync(this.path);
    } catch (error) {
      throw cannot(`read ${this.path}`, error);
    }
  }

  private writeSettings(): void {
    this.hasSettings = true;
    const [name, text] = settingsFileOf(this.settings, this.files.afterFirstGame());
    const file = join(this.path, name);
    try {
      writeNewFiles([[file, text]]);
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') tellUnwritten(file, error);
    }
  }
}

interface GameFile {
  readonly path: string;
  readonly index: number;
  /** A game that was played again has its number in the file's name, from 2. */
  readonly copy: number;
}

/** A damaged file, as a power cut or a broken copy may leave, stays as it is and counts for nothing. */
function* readGames(files: readonly GameFile[]): Generator<SavedGame> {
  const leaveOut = (why: string): void => {
    tell(escapeControls(`penguins: left out a damaged record: ${why}`));
  };
  for (const { path, index } of files) {
    let value: unknown;
    try {
      value = readSoleValue(readOwnText(path), 'a game record', `${path}: `, BOARD_LIMIT);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      leaveOut(error.message);
      continue;
    }
    const parsed = parseRecord(value);
    if (parsed.ok) yield { index, record: parsed.value };
    else if (parsed.error.code !== 'newer-format') leaveOut(`${path}: ${parsed.error.message}`);
    else throw new CommandError(`${path}: ${parsed.error.message}`);
  }
}
