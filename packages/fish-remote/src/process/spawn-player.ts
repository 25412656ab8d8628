import { Forfeit } from '@proj/fish-referee';
import { requirePositive } from '../options.js';
import { type AcceptOptions, acceptPlayer, type RemotePlayer } from '../protocol/remote-player.js';
import { setTimeoutAfterInput } from '../timer.js';
import { type SpawnOptions, Subprocess } from './subprocess.js';

/** How to start a player's program. */
export interface SpawnPlayerOptions extends Omit<AcceptOptions, 'signal'>, SpawnOptions {}

/** A participant whose calls go to a child process. */
export type SpawnedPlayer = Omit<RemotePlayer, 'close'> & {
  /** Ends the program. One that has answered `end` is first given a second to exit by itself. */
  close(): Promise<void>;
};

const EXIT_MILLISECONDS = 1000;
/** A program that closes its output is usually about to exit, and to say why. */
const LAST_WORDS_MILLISECONDS = 200;

/**
 * Starts a shell command that speaks the protocol on its standard input and output, and resolves to
 * a participant once it has sent its name. The caller must close it. It is confined only if it is given
 * a `sandbox`. Without a good name the promise rejects with a `Forfeit`, whose reason is `disconnected` and whose message
 * quotes the program's own error if the program ended first.
 *
 * @example
 * ```ts
 * import { playMatch } from '@proj/fish-referee';
 * import { spawnPlayer } from '@proj/fish-remote';
 * import { greedyStrategy } from '@proj/fish-strategy';
 *
 * // A program that is started anew for each game, and here crashes every time.
 * const program = () => spawnPlayer('exit 1');
 * const { players } = await playMatch([program, greedyStrategy()], { games: 2, timeLimit: 5000 });
 * console.log(players[0]?.forfeits); // => 2
 * ```
 */
export async function spawnPlayer(
  command: string,
  options: SpawnPlayerOptions = {},
): Promise<SpawnedPlayer> {
  requirePositive({ nameTimeLimit: options.nameTimeLimit });
  const subprocess = new Subprocess(command, options);
  const explained = <T>(reply: T | PromiseLike<T>): Promise<T> =>
    Promise.resolve(reply).catch((error: unknown) => explain(error, subprocess));

  const streams = { input: subprocess.stdout, output: subprocess.stdin };
  const remote = await explained(acceptPlayer(streams, { ...options, signal: undefined })).catch(
    async (error: unknown) => {
      const isGarbled = error instanceof Forfeit && error.reason === 'bad-reply';
      await endWithin(isGarbled ? LAST_WORDS_MILLISECONDS : 0, subprocess);
      // What it printed in place of a name was then its complaint, such as a line of usage.
      if (!isGarbled || !subprocess.exitCode) throw error;
      const exit = `exited with code ${subprocess.exitCode}`;
      throw new Forfeit('disconnected', `the program ended: ${exit}, and ${error.message}`);
    },
  );
  let hasHeardEnd = false;
  return {
    name: remote.name,
    start: (...args) => explained(remote.start(...args)),
    playingAs: (...args) => explained(remote.playingAs(...args)),
    playingWith: (...args) => explained(remote.playingWith(...args)),
    place: (...args) => explained(remote.place(...args)),
    move: (...args) => explained(remote.move(...args)),
    end: async (...args) => {
      await explained(remote.end(...args));
      hasHeardEnd = true;
    },
    close: async () => {
      // While it lives, its children can be traced. At the end of its input it might exit first.
      if (!hasHeardEnd) subprocess.kill();
      remote.close();
      await endWithin(EXIT_MILLISECONDS, subprocess);
    },
  };
}

async function endWithin(milliseconds: number, subprocess: Subprocess): Promise<void> {
  const cancelTimer = setTimeoutAfterInput(milliseconds, () => subprocess.kill());
  await subprocess.ended;
  cancelTimer();
}

/** Adds to a lost connection what the program last said on standard error. */
async function explain(error: unknown, subprocess: Subprocess): Promise<never> {
  if (!(error instanceof Forfeit) || error.reason !== 'disconnected') throw error;
  await endWithin(LAST_WORDS_MILLISECONDS, subprocess);
  const lines = subprocess.stderr.split('\n').map((line) => line.trim()).filter(Boolean);
  const namesError = (line: string): boolean =>
    /error|exception|panic/i.test(line) && !line.startsWith('at ');
  const cause = lines.findLast(namesError) ?? lines.at(-1) ?? await subprocess.ended;
  throw new Forfeit(error.reason, `the program ended${cause === undefined ? '' : `: ${cause}`}`);
}
