import { escapeControls } from '@proj/common';
import { type Board, deriveSeed, makeBoard } from '@proj/fish-core';
import { playTournament, type TournamentNotice } from '@proj/fish-referee';
import {
  keepRecordsIn,
  type RecordWriter,
  type RemotePlayer,
  signUp,
  type SignUpNotice,
} from '@proj/fish-remote';
import { cannot, CommandError, EXIT_PROBLEM } from '../../io/exit.js';
import { printJson, tell } from '../../io/output.js';
import { interruptible } from '../../io/signals.js';
import { type BoardOptions, recipeFor } from '../boards.js';
import { tellUnwritten } from '../errors.js';
import { whileWatched } from '../watch/server.js';
import { formatAddress } from './address.js';
import { ClientTranscripts } from './client-transcripts.js';
import { openLog } from './log.js';
import { TournamentProgress } from './tournament-progress.js';

interface ServeOptions extends BoardOptions {
  readonly host: string;
  readonly wait: number;
  readonly minPlayers?: number;
  readonly maxPlayers?: number;
  readonly timeLimit: number;
  readonly records?: string;
  readonly log?: string;
  readonly json?: boolean;
  readonly watch?: number;
  readonly newline: boolean;
}

const USUAL_FISH = 2;
/** A flood of bad connections must not flood the log. */
const MOST_REFUSALS_LOGGED = 100;

function log(text: string): void {
  tell(`xserver: ${escapeControls(text)}`);
}

export function serve(port: number, options: ServeOptions): Promise<void> {
  const progress = new TournamentProgress();
  const sources = { standings: progress.standings, games: progress.live.frame };
  return whileWatched(options.watch, sources, () => holdTournament(port, options, progress));
}

async function holdTournament(
  port: number,
  options: ServeOptions,
  progress: TournamentProgress,
): Promise<void> {
  const { host, rules, seed, newline } = options;
  const {
    minPlayers = Math.min(5, options.maxPlayers ?? 5),
    maxPlayers = Math.max(10, minPlayers),
  } = options;
  if (minPlayers > maxPlayers) throw new CommandError('--min-players is more than --max-players');
  // Of all games, one of three has the most penguins.
  const seats = maxPlayers > 2 ? 3 : 2;
  const recipe = await recipeFor(options, seats, USUAL_FISH);
  let games = 0;
  const board = (): Board =>
    makeBoard(recipe, { seed: deriveSeed(seed, games++), players: seats, rules });
  const keep = recordWriter(options.records);
  const clients = new ClientTranscripts(openLog(options.log));
  const tellSignUp = signUpLog(progress);

  const players = await signUp({
    port,
    host,
    minPlayers,
    maxPlayers,
    wait: 1000 * options.wait,
    newline,
    onMessage: clients.hear,
    onNotice: (notice) => {
      clients.note(notice);
      tellSignUp(notice);
    },
  })
    .catch((error: unknown) => {
      throw cannot(`listen on ${formatAddress({ host, port })}`, error);
    });
  const observe = (notice: TournamentNotice): void => {
    if (options.json ?? options.watch !== undefined) progress.hear(notice);
    if (notice.kind === 'game') {
      keep?.(`round-${notice.round}-game-${notice.game}`, notice.result.record);
    }
    if (notice.kind === 'round') {
      log(`round ${notice.round}, with ${notice.games.flat().length} players`);
    }
    if (notice.kind !== 'failed') return;
    log(`${titleOf(players, notice.player)} failed (${notice.reason}): ${notice.message}`);
    for (const line of clients.explain(notice)) tell(`  ${line}`);
    players[notice.player]?.close();
  };

  try {
    if (players.length < minPlayers) {
      throw new CommandError(
        `too few players: ${players.length} signed up, and ${minPlayers} are needed`,
        EXIT_PROBLEM,
      );
    }
    const timeLimit = 1000 * options.timeLimit;
    // At Ctrl-C the clients still hear the end, and the games so far are kept.
    await interruptible(async (signal) => {
      const result = await playTournament(players, {
        board,
        rules,
        timeLimit,
        signal,
        observers: [observe],
      });
      if (result.status === 'unfinished') return;
      for (const winner of result.winners) log(`${titleOf(players, winner)} won`);
      if (options.json) printJson(progress.json(result));
      else printJson([result.winners.length, result.failed.length]);
    });
  } finally {
    for (const player of players) player.close();
  }
}

function recordWriter(folder: string | undefined): RecordWriter | undefined {
  try {
    return folder === undefined ? undefined : keepRecordsIn(folder, tellUnwritten);
  } catch (error) {
    throw cannot(`keep records in ${String(folder)}`, error);
  }
}

function titleOf(players: readonly RemotePlayer[], index: number): string {
  return `player ${index + 1} (${players[index]?.name ?? ''})`;
}

function signUpLog(progress: TournamentProgress): (notice: SignUpNotice) => void {
  let refusals = 0;
  return (notice) => {
    if (notice.kind === 'listening') log(`listening on ${formatAddress(notice)}`);
    if (notice.kind === 'signed-up') {
      progress.names.push(notice.name);
      log(`player ${notice.count} (${notice.name}) signed up`);
    }
    if (notice.kind === 'waiting-again') log(`only ${notice.count} signed up; waiting once more`);
    if (notice.kind === 'turned-away' && ++refusals <= MOST_REFUSALS_LOGGED) {
      log(`turned a client away: ${notice.message}`);
    }
  };
}
