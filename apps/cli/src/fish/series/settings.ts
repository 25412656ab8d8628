import type { BoardRecipe, Rules } from '@proj/fish-core';
import { readSoleValue } from '@proj/input';
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { CommandError } from '../../io/exit.js';
import { readChunks } from '../../io/input.js';
import { readOwnText } from '../../io/text.js';

/** All that decides the games of a run. It is a stored format: see docs/formats.md. */
export interface Settings {
  readonly command: 'arena' | 'league';
  readonly players: readonly { readonly name: string; readonly spec: string }[];
  readonly seats: number;
  readonly gauntlet: boolean;
  /** What the run began with. It may be raised, since no game depends on how many follow it. */
  readonly games: number;
  readonly seed: number;
  readonly rules: Rules | null;
  readonly board: BoardRecipe | null;
  /** The digest of the states. */
  readonly openings: string | null;
  readonly milliseconds: number;
  /** The digest of each file that the players name, by its path. Format 1 has none. */
  readonly files: Readonly<Record<string, string>>;
}

const FORMAT = 2;
const LONGEST_VALUE_TOLD = 60;

const LABELS: Readonly<Record<Exclude<keyof Settings, 'files'>, string>> = {
  command: 'the command',
  players: 'the list of players',
  seats: '--seats',
  gauntlet: '--gauntlet',
  games: '--games',
  seed: '--seed',
  rules: '--rules',
  openings: '--openings',
  board: 'the board',
  milliseconds: '--time-limit, in milliseconds,',
};

/** Not `.json`, so that `DIR/*.json` is the records alone, and not hidden, so that `DIR/*` has it. */
export const SETTINGS_EXTENSION = '.settings';

export function digestOfFile(path: string): string {
  const hash = createHash('sha256');
  // To a reader, a bare `-` is standard input.
  for (const chunk of readChunks(resolve(path))) hash.update(chunk);
  return hash.digest('hex');
}

/** Other settings get another name, so that copying folders together cannot hide a mix of runs. */
export function settingsFileOf(settings: Settings): [name: string, text: string] {
  const text = `${JSON.stringify({ format: FORMAT, ...settings }, undefined, 2)}\n`;
  const digest = createHash('sha256').update(text).digest('hex');
  return [`run-${digest.slice(0, 8)}${SETTINGS_EXTENSION}`, text];
}

/**
 * Throws unless a run with these settings may go on with that of the file. Returns whether the file
 * says all that they do, which one of format 1 does not if the players have files.
 */
export function requireSettings(file: string, settings: Settings): boolean {
  const stored = fieldsOf(readSoleValue(readOwnText(file), 'the settings of a run', `${file}: `));
  const format = stored.get('format');
  if (typeof format === 'number' && format > FORMAT) {
    throw new CommandError(
      `${file}: format ${format} is newer than this release, which reads format ${FORMAT}`,
    );
  }
  if (format !== 1 && format !== FORMAT) {
    throw new CommandError(`${file}: expected the settings of a run`);
  }

  for (const [key, label] of Object.entries(LABELS)) {
    if (key === 'games' && settings.games > Number(stored.get(key))) continue;
    const then = JSON.stringify(stored.get(key) ?? null);
    const now = JSON.stringify(settings[key as keyof Settings]);
    if (then === now) continue;
    const difference = Math.max(then.length, now.length) > LONGEST_VALUE_TOLD
      ? 'is not the same'
      : `was ${then}, and is now ${now}`.replaceAll('null', 'not given');
    throw new CommandError(
      `${file}: these games were played with other settings: ${label} ${difference}`,
    );
  }

  // A file that is missing is no change: the table may be asked for on a machine without the programs.
  const digests = fieldsOf(stored.get('files'));
  for (const [path, digest] of Object.entries(settings.files)) {
    if ((digests.get(path) ?? digest) === digest) continue;
    throw new CommandError(
      `${file}: ${path} has changed since these games were played; restore it, or use a new folder`,
    );
  }
  return format === FORMAT || Object.keys(settings.files).length === 0;
}

function fieldsOf(value: unknown): Map<string, unknown> {
  return new Map(Object.entries(value ?? {}));
}
