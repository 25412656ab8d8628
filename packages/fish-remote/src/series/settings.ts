import { raise } from '@proj/common/fish';
import type { BoardRecipe, Rules } from '@proj/fish-core';
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { readJsonFile } from './json-file.js';

/** What decides the games of a run, but for the players' files. It is a stored format: see docs/formats.md. */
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
}

/** The digest of each of the players' files, by its path. */
export type Digests = ReadonlyMap<string, unknown>;

const FORMAT = 2;
const LONGEST_VALUE_TOLD = 60;

const LABELS: Readonly<Record<keyof Settings, string>> = {
  command: 'the command',
  players: 'the list of players',
  seats: 'the number of seats',
  gauntlet: 'the gauntlet',
  games: 'the number of games',
  seed: 'the seed',
  rules: 'the set of rules',
  openings: 'the list of openings',
  board: 'the board',
  milliseconds: 'the time limit, in milliseconds,',
};

/** Not `.json`, so that `DIR/*.json` is the records alone, and not hidden, so that `DIR/*` has it. */
export const SETTINGS_EXTENSION = '.settings';

/** Other settings get another name, so that copying folders together cannot hide a mix of runs. */
export function settingsFileOf(settings: Settings, digests: Digests): [name: string, text: string] {
  const files = Object.fromEntries(digests);
  const text = `${JSON.stringify({ format: FORMAT, ...settings, files }, undefined, 2)}\n`;
  const digest = createHash('sha256').update(text).digest('hex');
  return [`run-${digest.slice(0, 8)}${SETTINGS_EXTENSION}`, text];
}

/**
 * Throws unless a run with these settings may go on with that of the file. Returns its digests,
 * which format 1 lacks.
 */
export function requireSettings(file: string, settings: Settings): Digests | undefined {
  const stored = fieldsOf(readJsonFile(file, 'the settings of a run'));
  const format = stored.get('format');
  if (typeof format === 'number' && format > FORMAT) {
    raise(
      'newer-format',
      `${file}: format ${format} is newer than this release, which reads format ${FORMAT}`,
    );
  }
  if (format !== 1 && format !== FORMAT) {
    raise('wrong-shape', `${file}: expected the settings of a run`);
  }

  for (const [key, label] of Object.entries(LABELS)) {
    if (key === 'games' && settings.games > Number(stored.get(key))) continue;
    const then = JSON.stringify(stored.get(key) ?? null);
    const now = JSON.stringify(settings[key as keyof Settings]);
    if (isDeepStrictEqual(JSON.parse(then), JSON.parse(now))) continue;
    const difference = Math.max(then.length, now.length) > LONGEST_VALUE_TOLD
      ? 'is not the same'
      : `was ${then}, and is now ${now}`.replaceAll('null', 'not given');
    raise(
      'other-settings',
      `${file}: these games were played with other settings: ${label} ${difference}`,
    );
  }
  return format === 1 ? undefined : fieldsOf(stored.get('files'));
}

function fieldsOf(value: unknown): Map<string, unknown> {
  return new Map(Object.entries(value ?? {}));
}
