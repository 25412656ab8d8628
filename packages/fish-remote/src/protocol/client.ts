import { raise } from '@proj/common/fish';
import { Forfeit, type Participant } from '@proj/fish-referee';
import { type Call, readCall } from './call.js';
import { Connection, type ConnectionOptions, type Streams } from './connection.js';
import { isName, NAME_RULE } from './name.js';
import { quote } from './value-reader.js';

/** How a client presents itself. */
export interface ClientOptions extends ConnectionOptions {
  /** 1 to 12 ASCII letters. */
  readonly name: string;
}

/** How a client's tournament ended. */
export type ClientOutcome =
  | { readonly kind: 'won' | 'lost' }
  /** The server closed the connection before it called `end`. */
  | { readonly kind: 'disconnected' }
  /** The server broke the protocol. */
  | { readonly kind: 'bad-call'; readonly message: string };

/**
 * Plays the client's end of the protocol: sends the name, has the participant answer each call
 * until the end, closes the streams, and resolves to the outcome. It rejects only with a
 * `FishError` for a bad name, or with what the participant throws.
 *
 * @example
 * ```ts
 * import { playRemotely } from '@proj/fish-remote';
 * import { greedyStrategy } from '@proj/fish-strategy';
 * import { PassThrough } from 'node:stream';
 *
 * const streams = { input: new PassThrough().end('["end",[true]]'), output: new PassThrough() };
 * console.log(await playRemotely(greedyStrategy(), streams, { name: 'ann' })); // => { kind: 'won' }
 * ```
 */
export async function playRemotely(
  participant: Participant,
  streams: Streams,
  { name, ...options }: ClientOptions,
): Promise<ClientOutcome> {
  const connection = new Connection(streams, 'calls', options);
  const unheard = new AbortController();
  let giveUp: (() => void) | undefined;
  connection.output.once('close', () => {
    giveUp?.();
    unheard.abort();
  });

  try {
    if (!isName(name)) raise('wrong-shape', `expected ${NAME_RULE}, got ${quote(name)}`, ['name']);
    connection.send(name);
    for (;;) {
      const call = await nextCall(connection);
      if ('kind' in call) return call;
      // Once nobody can hear the reply, the participant is not waited for.
      const reply = await new Promise((resolve, reject) => {
        giveUp = () => resolve(null);
        Promise.resolve(call.put(participant, unheard.signal)).then(resolve, reject);
        if (unheard.signal.aborted) giveUp();
      });
      connection.send(reply ?? null);
      if (call.hasWon !== undefined) return { kind: call.hasWon ? 'won' : 'lost' };
    }
  } finally {
    connection.finish();
  }
}

async function nextCall(connection: Connection): Promise<Call | ClientOutcome> {
  try {
    return readCall(await connection.receive());
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    return error.reason === 'disconnected'
      ? { kind: 'disconnected' }
      : { kind: 'bad-call', message: error.message };
  }
}
