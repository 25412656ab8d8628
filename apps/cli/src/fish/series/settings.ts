import type { BoardRecipe, Rules } from '@proj/fish-core';
import { readSoleValue } from '@proj/input';
import { createHash } from 'node:crypto';
import { CommandError } from '../../io/exit.js';
import { readText } from '../../io/text.js';

/** All that decides the games of a run. It is a stored format: see docs/formats.md. */
export interface Settings {
  readonly command: 'arena' | 'league';
  readonly players: readonly { readonly name: string; readonly spec: string }[];
  readonly seats: number;
  readonly gauntlet: boolean;
  readonly games: number;
  readonly seed: number;
  readonly rules: Rules | null;
  readonly board: BoardRecipe | null;
  /** The digest of the states. */
  readonly openings: string | null;
  readonly milliseconds: number;
}

const FORMAT = 1;
const LONGEST_VALUE_TOLD = 60;

const LABELS: Readonly<Record<keyof Settings, string>> = {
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

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** Other settings get another name, so that copying folders together cannot hide a mix of runs. */
export function settingsFileOf(settings: Settings): [name: string, text: string] {
  return [
    `run-${digestOf(settings).slice(0, 8)}${SETTINGS_EXTENSION}`,
    `${JSON.stringify({ format: FORMAT, ...settings }, undefined, 2)}\n`,
  ];
}

/** Throws unless the file holds these settings. */
export function requireSettings(file: string, settings: Settings): void {
  const value = readSoleValue(readText(file), 'the settings of a run', `${file}: `);
  const stored = new Map<string, unknown>(Object.entries(value ?? {}));
  const format = stored.get('format');
  if (typeof format === 'number' && format > FORMAT) {
    throw new CommandError(
      `${file}: format ${format} is newer than this release, which reads format ${FORMAT}`,
    );
  }
  if (format !== FORMAT) throw new CommandError(`${file}: expected the settings of a run`);

  for (const [key, label] of Object.entries(LABELS)) {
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
}
