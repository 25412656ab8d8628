import type { SeriesOptions } from '@proj/fish-referee';
import { CommandError } from '../../io/exit.js';
import { clearProgress, showProgress } from '../../io/progress.js';
import { recipeFor } from '../boards.js';
import { type Entry, thinkingMilliseconds } from '../players/entries.js';
import { Roster } from '../players/roster.js';
import { PlayerSandboxes } from '../players/sandboxes.js';
import { openLog } from '../remote/log.js';
import type { SeriesFlags } from './flags.js';
import { RecordFolder } from './folder.js';
import { readOpenings } from './openings.js';
import { PlayerFiles } from './player-files.js';
import type { Settings } from './settings.js';

export interface Prepared extends SeriesOptions {
  readonly roster: Roster;
  readonly names: readonly string[];
  readonly games: number;
  /** How many games the folder that it resumes has. */
  readonly saved: number;
  readonly onStart: NonNullable<SeriesOptions['onStart']>;
  readonly onGame: NonNullable<SeriesOptions['onGame']>;
}

const SPARE_MILLISECONDS = 10_000;

/** The library's options for these flags. They keep the records, and tell of progress and forfeits. */
export async function prepareSeries(
  entries: readonly Entry[],
  flags: SeriesFlags,
  format: Pick<Settings, 'command' | 'seats' | 'gauntlet'>,
): Promise<Prepared> {
  const { games, seed, rules, records, resume, shard } = flags;
  if (records === undefined && (resume ?? shard)) {
    throw new CommandError(`${resume ? '--resume' : '--shard'} needs --records DIR`);
  }
  const rounds = Math.ceil(games / format.seats);
  const openings = flags.openings === undefined
    ? undefined
    : await readOpenings(flags.openings, rounds);
  const board = openings ? undefined : await recipeFor(flags, format.seats);
  const timeLimit = flags.timeLimit === undefined
    ? SPARE_MILLISECONDS + Math.max(...entries.map(thinkingMilliseconds))
    : 1000 * flags.timeLimit;

  const folder = records === undefined ? undefined : new RecordFolder(records, {
    ...format,
    players: entries.map(({ name, text }) => ({ name, spec: text })),
    games: format.seats * rounds,
    seed,
    rules: rules ?? null,
    board: board ?? null,
    openings: openings?.digest ?? null,
    milliseconds: timeLimit,
  }, new PlayerFiles(entries));
  // A plain match may add to any folder: a file name that is taken gets a suffix.
  if (!resume && (shard ?? format.command === 'league')) folder?.requireUnused(shard);

  const whose = format.command === 'league' ? 'theirs' : 'ours';
  const roster = new Roster(
    entries,
    openLog(flags.log),
    new PlayerSandboxes(entries, flags, whose),
  );
  return {
    roster,
    names: entries.map(({ name }) => name),
    games,
    board,
    openings,
    rules,
    seed,
    timeLimit,
    shard,
    concurrency: flags.jobs,
    resume: resume ? folder?.savedGames() : undefined,
    saved: resume ? folder?.countGames() ?? 0 : 0,
    onStart: (_, { played, planned }) => {
      folder?.files.requireNoneGone();
      showProgress(played, planned, 'games');
      return undefined;
    },
    onGame: (game, { played, planned }) => {
      clearProgress();
      if (!game.isResumed) {
        folder?.keep({ index: game.index, record: game.result.record });
        roster.tellForfeits(game);
      }
      showProgress(played, planned, 'games');
    },
  };
}
