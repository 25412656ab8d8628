import { errorCode, escapeControls } from '@proj/common';
import { attempt, raise } from '@proj/common/fish';
import { writeNewFiles } from '@proj/common/node';
import { parseRecord } from '@proj/fish-core';
import type { SavedGame, Shard } from '@proj/fish-referee';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readJsonFile } from './json-file.js';
import { keepRecordsIn, type RecordWriter, type WriteErrorHandler } from './keep-records.js';
import type { PlayerFiles } from './player-files.js';
import { requireSettings, type Settings, SETTINGS_EXTENSION, settingsFileOf } from './settings.js';

/** The folder of a match or a league: a file for each game, and one of settings. */
export class RecordFolder {
  private readonly write: RecordWriter;
  private hasSettings = false;

  constructor(
    private readonly path: string,
    private readonly settings: Settings,
    private readonly files: PlayerFiles,
    private readonly warn: (text: string) => void,
    private readonly onWriteError: WriteErrorHandler,
  ) {
    this.write = keepRecordsIn(path, onWriteError);
  }

  keep({ index, record }: SavedGame): void {
    // Not sooner, so that a run that never began does not claim the folder.
    if (!this.hasSettings) this.writeSettings();
    this.write(`game-${index + 1}`, record);
  }

  /** Throws if the folder is another run's, or already has games of this one or of its shard. */
  requireUnused({ index, count }: Shard = { index: 0, count: 1 }): void {
    if (this.ownFiles().some((file) => file.index % count === index)) {
      raise('games-exist', `${this.path} already has games`);
    }
  }

  /** The games that are there, each read when it is asked for. Throws if they are another run's. */
  savedGames(): Iterable<SavedGame> {
    return readGames(this.ownFiles(), this.warn);
  }

  private ownFiles(): GameFile[] {
    const names = readdirSync(this.path);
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
      raise(
        'other-settings',
        `${this.path} has games, but not the run-*${SETTINGS_EXTENSION} file that says how they were played`,
      );
    }
    return files.sort((a, b) => a.index - b.index || a.copy - b.copy);
  }

  private writeSettings(): void {
    this.hasSettings = true;
    const [name, text] = settingsFileOf(this.settings, this.files.afterFirstGame(this.warn));
    const file = join(this.path, name);
    try {
      writeNewFiles([[file, text]]);
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') this.onWriteError(file, error);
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
function* readGames(
  files: readonly GameFile[],
  warn: (text: string) => void,
): Generator<SavedGame> {
  for (const { path, index } of files) {
    const read = attempt(() => readJsonFile(path, 'a game record'));
    const parsed = read.ok ? parseRecord(read.value) : read;
    if (parsed.ok) {
      yield { index, record: parsed.value };
      continue;
    }
    const why = read.ok ? `${path}: ${parsed.error.message}` : parsed.error.message;
    if (parsed.error.code === 'newer-format') raise('newer-format', why);
    warn(escapeControls(`left out a damaged record: ${why}`));
  }
}
