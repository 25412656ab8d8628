import { FishError } from '@proj/fish-core';
import { Forfeit, type Participant } from '@proj/fish-referee';
import { type Call, readCall } from './call.js';
import { Connection, type Streams } from './connection.js';
import { isName, NAME_RULE } from './name.js';
import { quote } from './value-reader.js';

export type ClientOutcome =
  | { readonly kind: 'won' | 'lost' }
  /** The server closed the connection before it called `end`. */
  | { readonly kind: 'disconnected' }
  /** The server broke the protocol. */
  | { readonly kind: 'bad-call'; readonly message: string };

/**
 * The client's end of the protocol: sends the name, answers calls until the end, and closes the
 * streams. It rejects only for a bad name, or with what the participant throws.
 */
export async function playRemotely(
  participant: Participant,
  streams: Streams,
  { name }: { readonly name: string },
): Promise<ClientOutcome> {
  const connection = new Connection(streams, 'calls');
  const unheard = new AbortController();
  let giveUp: (() => void) | undefined;
  connection.output.once('close', () => {
    giveUp?.();
    unheard.abort();
  });

  try {
    if (!isName(name)) {
      const message = `name: expected ${NAME_RULE}, got ${quote(name)}`;
      throw new FishError({ code: 'wrong-shape', path: ['name'], message });
    }
    connection.send(name);
    for (;;) {
      const call = await nextCall(connection);
      if ('kind' in call) return call;
      // Once nobody can hear the reply, the participant is not waited for.
      const reply = await new Promise((resolve, reject) => {
        giveUp = () => {
          resolve(null);
        };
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
