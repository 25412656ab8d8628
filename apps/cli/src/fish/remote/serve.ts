import { playTournament, type TournamentNotice } from '@proj/fish-referee';
import { type RemotePlayer, signUp, type SignUpNotice } from '@proj/fish-remote';
import { cannot, CommandError, EXIT_PROBLEM } from '../../io/exit.js';
import { printable, printJson, tell } from '../../io/output.js';
import { beforeDying } from '../../io/signals.js';
import { type BoardOptions, boardsFor } from '../boards.js';
import { keepRecordsIn } from '../records.js';
import { formatAddress } from './address.js';

interface ServeOptions extends BoardOptions {
  readonly host: string;
  readonly wait: number;
  readonly minPlayers?: number;
  readonly maxPlayers?: number;
  readonly timeLimit: number;
  readonly records?: string;
}

const USUAL_FISH = 2;
/** A flood of bad connections must not flood the log. */
const MOST_REFUSALS_LOGGED = 100;

function log(text: string): void {
  tell(`xserver: ${printable(text)}`);
}

export async function serve(port: number, options: ServeOptions): Promise<void> {
  const { host, rules } = options;
  const {
    minPlayers = Math.min(5, options.maxPlayers ?? 5),
    maxPlayers = Math.max(10, minPlayers),
  } = options;
  if (minPlayers > maxPlayers) throw new CommandError('--min-players is more than --max-players');
  // Of all games, one of three has the most penguins.
  const boardAt = await boardsFor(options, maxPlayers > 2 ? 3 : 2, USUAL_FISH);
  const keep = keepRecordsIn(options.records);

  const players = await signUp({
    port,
    host,
    minPlayers,
    maxPlayers,
    wait: 1000 * options.wait,
    onNotice: signUpLog(),
  })
    .catch((error: unknown) => {
      throw cannot(`listen on ${formatAddress({ host, port })}`, error);
    });
  const observe = (notice: TournamentNotice): void => {
    if (notice.kind === 'game') {
      keep(`round-${notice.round}-game-${notice.game}`, notice.result.record);
    }
    if (notice.kind === 'round') {
      log(`round ${notice.round}, with ${notice.games.flat().length} players`);
    }
    if (notice.kind !== 'failed') return;
    log(`${titleOf(players, notice.player)} failed (${notice.reason}): ${notice.message}`);
    players[notice.player]?.close();
  };

  try {
    if (players.length < minPlayers) {
      throw new CommandError(
        `too few players: ${players.length} signed up, and ${minPlayers} are needed`,
        EXIT_PROBLEM,
      );
    }
    let games = 0;
    const interrupt = new AbortController();
    const playing = playTournament(players, {
      board: () => boardAt(games++),
      rules,
      timeLimit: 1000 * options.timeLimit,
      signal: interrupt.signal,
      observers: [observe],
    });
    // So that the clients hear the end, and the games so far are kept.
    beforeDying(async () => {
      interrupt.abort();
      await playing;
    });
    const { status, winners, failed } = await playing;
    if (status === 'unfinished') return;
    for (const winner of winners) log(`${titleOf(players, winner)} won`);
    printJson([winners.length, failed.length]);
  } finally {
    for (const player of players) player.close();
  }
}

function titleOf(players: readonly RemotePlayer[], index: number): string {
  return `player ${index + 1} (${players[index]?.name ?? ''})`;
}

function signUpLog(): (notice: SignUpNotice) => void {
  let refusals = 0;
  return (notice) => {
    if (notice.kind === 'listening') log(`listening on ${formatAddress(notice)}`);
    if (notice.kind === 'signed-up') log(`player ${notice.count} (${notice.name}) signed up`);
    if (notice.kind === 'waiting-again') log(`only ${notice.count} signed up; waiting once more`);
    if (notice.kind === 'turned-away' && ++refusals <= MOST_REFUSALS_LOGGED) {
      log(`turned a client away: ${notice.message}`);
    }
  };
}
