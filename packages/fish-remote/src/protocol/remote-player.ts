import { parseAction, parsePosition, type Result } from '@proj/fish-core';
import { Forfeit, type Participant } from '@proj/fish-referee';
import { Connection, type ConnectionOptions, type Streams } from './connection.js';
import { isName, NAME_RULE } from './name.js';
import { requirePositive } from '../options.js';
import { setTimeoutAfterInput } from '../timer.js';
import { quote, refusal } from './value-reader.js';

/** The server's end of the protocol: a participant whose calls go to another program. */
export interface RemotePlayer extends Required<Participant> {
  /** Ends the connection. */
  close(): void;
}

/** How a server treats a new client. */
export interface AcceptOptions extends ConnectionOptions {
  /** How long the client has to send its name, in milliseconds: 10,000 by default. */
  readonly nameTimeLimit?: number;
}

/**
 * Waits for a client's name on the streams, and resolves to a participant that a referee can call.
 * Without a good name it ends the connection, and rejects with a `Forfeit`.
 */
export async function acceptPlayer(
  streams: Streams,
  { nameTimeLimit = 10_000, ...options }: AcceptOptions = {},
): Promise<RemotePlayer> {
  requirePositive({ nameTimeLimit });
  const connection = new Connection(streams, 'replies', options);
  const cancelTimer = setTimeoutAfterInput(nameTimeLimit, () => {
    const sent = connection.isInValue ? 'no whole JSON string for a name' : 'no name';
    connection.drop(new Forfeit('timeout', `it sent ${sent} within ${nameTimeLimit} ms`));
  });

  try {
    const name = await connection.receive();
    if (isName(name)) return proxy(name, connection);
    throw refusal(`${quote(name)} for a name, which must be a string of ${NAME_RULE}`);
  } catch (error) {
    connection.drop();
    throw error;
  } finally {
    cancelTimer();
  }
}

function proxy(name: string, connection: Connection): RemotePlayer {
  const call = async (method: string, ...parameters: unknown[]): Promise<unknown> => {
    // The referee counts what happens before a call returns as the player's time, and this is ours.
    await Promise.resolve();
    connection.send([method, parameters]);
    return connection.receive();
  };
  const tell = async (method: string, parameter: unknown): Promise<void> => {
    const reply = await call(method, parameter);
    if (reply !== 'void') throw refusal(`${quote(reply)} for ${method}, which takes "void"`);
  };

  return {
    name,
    start: () => tell('start', true),
    playingAs: (color) => tell('playing-as', color),
    playingWith: (opponents) => tell('playing-with', opponents),
    place: async (state) => valueOf(parsePosition(await call('setup', state))),
    move: async (state, movesSince) =>
      valueOf(parseAction(await call('take-turn', state, movesSince))),
    end: (hasWon) => tell('end', hasWon),
    close: () => connection.drop(),
  };
}

function valueOf<T>(parsed: Result<T>): T {
  if (parsed.ok) return parsed.value;
  throw new Forfeit('bad-reply', parsed.error.message);
}
