import { raise, requireWhole } from '@proj/common/fish';
import type { State } from '@proj/fish-core';
import {
  type LeagueOptions,
  type LeagueResult,
  type MatchOptions,
  type MatchPlayer,
  type MatchResult,
  playLeague,
  playMatch,
  type SeriesOptions,
} from '@proj/fish-referee';
import { availableParallelism } from 'node:os';
import {
  entriesOf,
  leagueNames,
  type RunPlayer,
  thinkingMilliseconds,
} from '../players/entries.js';
import { type ForfeitReport, type MessageListener, Roster } from '../players/roster.js';
import { PlayerSandboxes } from '../players/sandboxes.js';
import type { Confinement } from '../sandbox/sandbox.js';
import { RecordFolder } from './folder.js';
import { rethrow, type WriteErrorHandler } from './keep-records.js';
import { holdOpenings } from './openings.js';
import { PlayerFiles } from './player-files.js';
import type { Settings } from './settings.js';

/** What `runMatch` and `runLeague` take besides, or in place of, the options of `playMatch` and `playLeague`. */
export interface RunOptions {
  /** A folder that gets each game as `game-N.json` when it ends, and the settings of the run. */
  readonly records?: string;
  /** Plays only the games that `records` lacks. It refuses games that were played with other settings. */
  readonly resume?: boolean;
  /** As for `playMatch`. They are read once, and only those that are played are held. */
  readonly openings?: Iterable<State>;
  /** One game for each core by default, but just one if a participant is given, which all games share. */
  readonly concurrency?: number;
  /** In milliseconds, for each call: by default 10,000 more than any engine's time. */
  readonly timeLimit?: number;
  /**
   * Gives each `cmd:` and `js:` player a sandbox of the current folder, without the records and the
   * other players' folders. By default a match does not. A league does, and also hides dot files.
   */
  readonly sandbox?: Confinement | false;
  /** Is given each message of the players that were given as text. */
  readonly onMessage?: MessageListener;
  /** Is told of each forfeit, unless its game was resumed. */
  readonly onForfeit?: (forfeit: ForfeitReport) => void;
  /** Is given text that is safe to print, as about a damaged record: `process.emitWarning` by default. */
  readonly onWarning?: (text: string) => void;
  /** With this, the games go on when a file of `records` cannot be written. Without, the run rejects. */
  readonly onWriteError?: WriteErrorHandler;
}

/** The options of a match or a league, with those of a run. */
export type WithRunOptions<Options> = Omit<Options, keyof RunOptions> & RunOptions;
/** A result with the players' names, in their order. */
export type WithNames<Result> = Result & { readonly names: readonly string[] };
type Format = Pick<Settings, 'command' | 'seats' | 'gauntlet' | 'games'>;

const SPARE_MILLISECONDS = 10_000;

/**
 * Plays a match as `playMatch` does, but on all cores and with a folder to resume from, and resolves to
 * the result and the players' names. It rejects with a `FishError` for a bad option or player, a program
 * that does not start or another run's folder, and with the system's error for a file that it cannot use.
 *
 * @example
 * ```ts
 * import { runMatch } from '@proj/fish-remote';
 *
 * const match = await runMatch(['deep=standard:2', 'random'], { games: 4 });
 * console.log(match.names, match.games); // => [ 'deep', 'random' ] 4
 * ```
 */
export async function runMatch(
  players: readonly RunPlayer[],
  options: WithRunOptions<MatchOptions> = {},
): Promise<WithNames<MatchResult>> {
  const { games = 100, sprt } = options;
  const format = { command: 'arena', seats: players.length, gauntlet: false, games } as const;
  return run(players, format, options, (all, series) => playMatch(all, { ...series, games, sprt }));
}

/** As `runMatch`, for the league of `playLeague`. Without `resume`, it refuses a folder that has its games. */
export async function runLeague(
  players: readonly RunPlayer[],
  options: WithRunOptions<LeagueOptions> = {},
): Promise<WithNames<LeagueResult>> {
  const { games = 10, seats = 2, gauntlet = false, names = leagueNames(players), sandbox = {} } =
    options;
  const league = { seats, gauntlet, games };
  return run(
    players,
    { command: 'league', ...league },
    { ...options, names, sandbox },
    (all, series) => playLeague(all, { ...series, ...league }),
  );
}

async function run<Result>(
  players: readonly RunPlayer[],
  { games, ...format }: Format,
  options: WithRunOptions<SeriesOptions>,
  play: (players: readonly MatchPlayer[], options: SeriesOptions) => Promise<Result>,
): Promise<WithNames<Result>> {
  const entries = entriesOf(players, options.names);
  const {
    records,
    resume,
    shard,
    sandbox,
    onMessage,
    seed = 1,
    timeLimit = SPARE_MILLISECONDS + thinkingMilliseconds(entries),
    concurrency = players.some((player) => typeof player === 'object') ? 1 : availableParallelism(),
    onWarning: warn = (text: string): void => process.emitWarning(text),
    onWriteError = rethrow,
  } = options;
  if (resume && records === undefined) {
    raise('wrong-shape', 'expected a folder to resume from', ['records']);
  }
  requireWhole('games', games, 1);
  const isLeague = format.command === 'league';
  const rounds = Math.ceil(games / format.seats);
  const openings = options.openings && holdOpenings(options.openings, rounds);

  let files: PlayerFiles | undefined;
  let folder: RecordFolder | undefined;
  if (records !== undefined) {
    const settings = {
      ...format,
      players: entries.map(({ name, text }) => ({ name, spec: text })),
      games: format.seats * rounds,
      seed,
      rules: options.rules ?? null,
      board: openings ? null : options.board ?? 'classic',
      openings: openings?.digest ?? null,
      milliseconds: timeLimit,
    };
    files = new PlayerFiles(entries);
    folder = new RecordFolder(records, settings, files, warn, onWriteError);
    // A plain match may add to any folder: a file name that is taken gets a suffix.
    if (!resume && (shard ?? isLeague)) folder.requireUnused(shard);
  }

  const sandboxes = sandbox
    ? new PlayerSandboxes(
      entries,
      { ...sandbox, hide: [sandbox.hide ?? [], records ?? []].flat() },
      isLeague,
    )
    : undefined;
  const beforeFirstGame = (): void => files?.requireNoneGone();
  const roster = new Roster(entries, { timeLimit, sandboxes, onMessage, warn, beforeFirstGame });
  const names = entries.map(({ name }) => name);
  try {
    const result = await play(roster.players, {
      ...options,
      names,
      timeLimit,
      concurrency,
      openings,
      resume: resume ? folder?.savedGames() : undefined,
      onStart: (game, progress) => {
        roster.begin(game);
        return options.onStart?.(game, progress);
      },
      onGame: (game, progress) => {
        if (!game.isResumed) {
          folder?.keep({ index: game.index, record: game.result.record });
          for (const forfeit of roster.end(game)) options.onForfeit?.(forfeit);
        }
        return options.onGame?.(game, progress);
      },
    });
    return { ...result, names };
  } finally {
    sandboxes?.close();
  }
}
