import { parseAction, parsePosition, type Result } from '@proj/fish-core';
import { Forfeit, type Participant } from '@proj/fish-referee';
import { Connection, type Streams } from './connection.js';
import { isName, NAME_RULE } from './name.js';
import { requirePositive } from './options.js';
import { quote, refusal } from './value-reader.js';

/** The server's end of the protocol: a participant whose calls go to another program. */
export interface RemotePlayer extends Required<Participant> {
  /** Ends the connection. */
  close(): void;
}

export interface AcceptOptions {
  /** How long the client has to send its name, in milliseconds: 10,000 by default. */
  readonly nameTimeLimit?: number;
}

/** Waits for a client's name. Without a good one it ends the connection, and rejects with a `Forfeit`. */
export async function acceptPlayer(
  streams: Streams,
  { nameTimeLimit = 10_000 }: AcceptOptions = {},
): Promise<RemotePlayer> {
  requirePositive({ nameTimeLimit });
  const connection = new Connection(streams, 'replies');
  let timer = setTimeout(() => {
    // Timers run before input is read, so after a pause of ours the name may be waiting.
    timer = setTimeout(() => {
      connection.drop(new Forfeit('timeout', `it sent no name within ${nameTimeLimit} ms`));
    });
  }, nameTimeLimit);

  try {
    const name = await connection.receive();
    if (isName(name)) return proxy(name, connection);
    throw refusal(`${quote(name)} for a name, which must be ${NAME_RULE}`);
  } catch (error) {
    connection.drop();
    throw error;
  } finally {
    clearTimeout(timer);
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
    close: () => {
      connection.drop();
    },
  };
}

function valueOf<T>(parsed: Result<T>): T {
  if (parsed.ok) return parsed.value;
  throw new Forfeit('bad-reply', parsed.error.message);
}
