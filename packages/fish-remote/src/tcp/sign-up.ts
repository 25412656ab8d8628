import { raise } from '@proj/common/fish';
import type { ProtocolMessage } from '../protocol/connection.js';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK } from './connect.js';
import { requirePositive } from '../options.js';
import { type AcceptOptions, acceptPlayer, type RemotePlayer } from '../protocol/remote-player.js';

/** Where to listen, and whom to wait for. */
export interface SignUpOptions extends Omit<AcceptOptions, 'onMessage'> {
  /** 0 takes any free port. */
  readonly port: number;
  /** 127.0.0.1 by default. */
  readonly host?: string;
  /** With fewer than this after one period, it waits one more: 5 by default. */
  readonly minPlayers?: number;
  /** Sign-up ends at once with this many: 10 by default. */
  readonly maxPlayers?: number;
  /** The period, in milliseconds: 30,000 by default. */
  readonly wait?: number;
  /** Ends the sign-up early. */
  readonly signal?: AbortSignal;
  /** Is told what happens, beginning with the port that was taken. */
  readonly onNotice?: (notice: SignUpNotice) => void;
  /** Is given each message of each client, until it is closed. Clients count from 1 as they connect. */
  readonly onMessage?: (message: ProtocolMessage, client: number) => void;
}

/** Something that happens during a sign-up. */
export type SignUpNotice =
  | { readonly kind: 'listening'; readonly host: string; readonly port: number }
  | {
    readonly kind: 'signed-up';
    readonly name: string;
    readonly count: number;
    readonly client: number;
  }
  | { readonly kind: 'turned-away'; readonly message: string }
  | { readonly kind: 'waiting-again'; readonly count: number };

/** Beyond the players wanted. The oldest makes room, so that the silent cannot use up all sockets. */
const MAX_NAMELESS = 256;
const BACKLOG = 4096;

/**
 * Listens on a TCP port, and resolves to the players who signed up, first to last, even if they are
 * too few. The caller must close each. It rejects with a `FishError` for a bad option, and with the
 * system's error if it cannot listen.
 *
 * @example
 * ```ts
 * import { connect, playRemotely, signUp } from '@proj/fish-remote';
 * import { greedyStrategy } from '@proj/fish-strategy';
 *
 * const [player] = await signUp({
 *   port: 0,
 *   maxPlayers: 1,
 *   onNotice: async (notice) => {
 *     if (notice.kind !== 'listening') return;
 *     await playRemotely(greedyStrategy(), await connect({ port: notice.port }), { name: 'ann' });
 *   },
 * });
 * console.log(player?.name); // => ann
 * player?.close();
 * ```
 */
export async function signUp(options: SignUpOptions): Promise<RemotePlayer[]> {
  const {
    port,
    host = LOOPBACK,
    minPlayers = 5,
    maxPlayers = 10,
    wait = 30_000,
    signal,
    onNotice,
    onMessage,
  } = options;
  // Node would take an empty host to mean every network.
  if (host.trim() === '') raise('wrong-shape', 'expected an address, got none', ['host']);
  requirePositive({ minPlayers, maxPlayers, wait, nameTimeLimit: options.nameTimeLimit });
  const players: RemotePlayer[] = [];
  const nameless = new Set<Socket>();
  const full = new AbortController();

  let clients = 0;
  const admit = async (socket: Socket): Promise<void> => {
    const client = ++clients;
    const player = await acceptPlayer(socket, {
      ...options,
      // It ends the sign-up, and not the connections of those who have signed up.
      signal: undefined,
      onMessage: (message) => onMessage?.(message, client),
    });
    if (!nameless.delete(socket) || players.length >= maxPlayers) {
      player.close();
      return;
    }
    if (players.push(player) === maxPlayers) full.abort();
    onNotice?.({ kind: 'signed-up', name: player.name, count: players.length, client });
  };
  // A client that has sent all its replies may close its side, and still read.
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    const [oldest] = nameless;
    if (oldest && nameless.size >= maxPlayers + MAX_NAMELESS && nameless.delete(oldest)) {
      oldest.destroy();
    }
    nameless.add(socket);
    admit(socket).catch((error: unknown) => {
      if (nameless.delete(socket) && error instanceof Error) {
        onNotice?.({ kind: 'turned-away', message: error.message });
      }
    });
  });

  await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
  // A connection that cannot be accepted is that client's loss alone.
  server.on('error', ({ message }) => onNotice?.({ kind: 'turned-away', message }));
  try {
    const bound = server.address() as AddressInfo;
    onNotice?.({ kind: 'listening', host: bound.address, port: bound.port });
    const enders = signal ? [full.signal, signal] : [full.signal];
    const hasRunOut = await pause(wait, enders);
    if (hasRunOut && players.length < minPlayers) {
      onNotice?.({ kind: 'waiting-again', count: players.length });
      await pause(wait, enders);
    }
    return players;
  } finally {
    server.close();
    for (const socket of nameless) socket.destroy();
    nameless.clear();
  }
}

/** Resolves to true when the time is up, or to false as soon as a signal aborts. */
async function pause(milliseconds: number, signals: AbortSignal[]): Promise<boolean> {
  return sleep(milliseconds, true, { signal: AbortSignal.any(signals) }).catch(() => false);
}
