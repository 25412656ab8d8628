import { Forfeit, type Participant } from '@proj/fish-referee';
import { acceptPlayer, type RemotePlayer } from '@proj/fish-remote';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Child, Children } from '../../io/children.js';
import type { Contender } from './contender.js';

/** For answering `end` and exiting. */
const FAREWELL_MILLISECONDS = 1000;

/** A program that speaks the protocol. Each game is a tournament to it, in a new process. */
export class CommandContender implements Contender {
  private readonly launch: () => Child;
  private child: Child | undefined;
  /** Until it is eliminated. */
  private remote: RemotePlayer | undefined;

  constructor(command: string, children: Children) {
    this.launch = () => children.start(command);
  }

  async enter(): Promise<Participant> {
    const child = this.child = this.launch();
    const accepting = acceptPlayer({ input: child.process.stdout, output: child.process.stdin });
    this.remote = await accepting.catch(() => undefined);
    const call = <T>(ask: (remote: RemotePlayer) => T | PromiseLike<T>): Promise<T> =>
      accepting.then(ask).catch((error: unknown) => explain(error, child));

    return {
      playingAs: (color, signal) =>
        call(async (remote) => {
          signal.addEventListener('abort', () => (this.remote = undefined));
          await remote.start(signal);
          await remote.playingAs(color, signal);
        }),
      playingWith: (opponents, signal) => call((remote) => remote.playingWith(opponents, signal)),
      place: (state, signal) => call((remote) => remote.place(state, signal)),
      move: (state, moves, signal) => call((remote) => remote.move(state, moves, signal)),
    };
  }

  async leave(hasWon: boolean): Promise<void> {
    const { child, remote } = this;
    if (child && remote) {
      const signal = AbortSignal.timeout(FAREWELL_MILLISECONDS);
      const farewell = async (): Promise<void> => {
        await remote.end(hasWon, signal);
        remote.close();
        if (child.process.exitCode === null) await once(child.process, 'exit');
      };
      await Promise.race([farewell(), once(signal, 'abort')]).catch(() => undefined);
    }
    child?.stop();
  }
}

/** Standard error may close a moment after standard output. */
const LAST_WORDS_MILLISECONDS = 50;

/** A program that has gone has usually said why. */
async function explain(error: unknown, child: Child): Promise<never> {
  if (!(error instanceof Forfeit) || error.reason !== 'disconnected') throw error;
  if (!child.process.stderr.closed) await sleep(LAST_WORDS_MILLISECONDS);
  const lines = child.stderr().split('\n').map((line) => line.trim()).filter(Boolean);
  const cause =
    lines.findLast((line) => /error|exception|panic/i.test(line) && !line.startsWith('at '))
      ?? lines.at(-1);
  throw new Forfeit(error.reason, `the program ended${cause ? `: ${cause}` : ''}`);
}
