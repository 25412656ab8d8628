import { escapeControls } from '@proj/common';
import { FishError, type ProblemCode } from '@proj/fish-core';
import type { SeriesOptions } from '@proj/fish-referee';
import type { ForfeitReport, RunOptions } from '@proj/fish-remote';
import { CommandError } from '../../io/exit.js';
import { tell } from '../../io/output.js';
import { clearProgress, showProgress } from '../../io/progress.js';
import { recipeFor } from '../boards.js';
import { tellUnwritten } from '../errors.js';
import { openLog } from '../remote/log.js';
import { confinementOf, type ProgramAuthor, sandboxError } from '../../programs/sandbox.js';
import type { SeriesFlags } from './flags.js';
import { readOpenings } from './openings.js';

export type Hooks = Pick<SeriesOptions, 'onStart' | 'onGame'>;
type Options = Omit<SeriesOptions, keyof RunOptions> & RunOptions & { readonly games: number };

const STDERR_LINES_TOLD = 8;
/** After so many, only each player's first is told. */
const MOST_FORFEITS_TOLD = 10;

/** The library's options for these flags. They tell of progress and forfeits, and then call `hooks`. */
export async function optionsFor(
  flags: SeriesFlags & { readonly out?: string },
  seats: number,
  hooks: Hooks = {},
): Promise<Options> {
  const { games, seed, rules, records, resume, shard, timeLimit } = flags;
  if (records === undefined && (resume ?? shard)) {
    throw new CommandError(`${resume ? '--resume' : '--shard'} needs --records DIR`);
  }
  const start = flags.openings === undefined
    ? { board: await recipeFor(flags, seats) }
    : { openings: await readOpenings(flags.openings) };
  const log = openLog(flags.log);
  const hide = [flags.log ?? [], flags.out ?? []].flat();
  return {
    ...start,
    games,
    seed,
    rules,
    records,
    resume,
    shard,
    timeLimit: timeLimit && 1000 * timeLimit,
    concurrency: flags.jobs,
    sandbox: flags.sandbox !== undefined && { ...confinementOf(flags, []), hide },
    onMessage: log
      && ((message, { index, name }) => log({ game: index + 1, player: name }, message)),
    onForfeit: forfeitTeller(),
    onWarning: (text) => {
      clearProgress();
      tell(`penguins: ${text}`);
    },
    onWriteError: tellUnwritten,
    onStart: (game, progress) => {
      showProgress(progress.played, progress.planned, 'games');
      return hooks.onStart?.(game, progress);
    },
    onGame: (game, progress) => {
      showProgress(progress.played, progress.planned, 'games');
      hooks.onGame?.(game, progress);
    },
  };
}

/** Waits for a run. Its error becomes one for the user, with the flags that may help. */
export async function outcomeOf<T>(
  run: Promise<T>,
  flags: SeriesFlags,
  programs: ProgramAuthor,
): Promise<T> {
  const advice: Partial<Record<ProblemCode, string>> = {
    'games-exist': 'add --resume to go on with them',
    'does-not-start': flags.sandbox ? '--allow and --env let more in' : undefined,
  };
  try {
    return await run;
  } catch (error) {
    if (!(error instanceof FishError && advice[error.code])) throw sandboxError(error, programs);
    throw new CommandError([error.message, advice[error.code]].join('; '));
  } finally {
    clearProgress();
  }
}

/** A program's first forfeit is explained in full. */
function forfeitTeller(): (forfeit: ForfeitReport) => void {
  const haveForfeited = new Set<number>();
  let count = 0;
  return ({ index, player, name, reason, message, stderr, explanation }) => {
    const isFirst = !haveForfeited.has(player);
    haveForfeited.add(player);
    if (++count > MOST_FORFEITS_TOLD && !isFirst) return;
    clearProgress();
    tell(escapeControls(`game ${index + 1}: ${name} forfeits (${reason}): ${message}`));
    if (!isFirst) return;
    if (stderr.length > 0) tell('  The last that it printed, of which --log keeps all:');
    for (const line of stderr.slice(-STDERR_LINES_TOLD)) tell(`    ${line}`);
    for (const line of explanation) tell(`  ${line}`);
  };
}
