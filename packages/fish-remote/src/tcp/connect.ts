import { errorCode } from '@proj/common';
import { once } from 'node:events';
import { createConnection, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Where a server is. */
export interface ConnectOptions {
  /** The server's port. */
  readonly port: number;
  /** 127.0.0.1 by default. */
  readonly host?: string;
  /** How long to keep trying while nobody listens, in milliseconds: 5,000 by default. */
  readonly wait?: number;
  /** Gives up. It has no effect on a socket that is already open. */
  readonly signal?: AbortSignal;
}

export const LOOPBACK = '127.0.0.1';
const RETRY_MILLISECONDS = 50;

/**
 * Opens a TCP connection to a server that may still be starting, and resolves to the socket. It
 * rejects with the system's error, or with an `AbortError`.
 */
export async function connect(
  { port, host = LOOPBACK, wait = 5000, signal }: ConnectOptions,
): Promise<Socket> {
  const deadline = performance.now() + wait;
  for (;;) {
    const socket = createConnection({ port, host });
    try {
      await once(socket, 'connect', { signal });
      return socket;
    } catch (error) {
      socket.destroy();
      if (errorCode(error) !== 'ECONNREFUSED' || performance.now() >= deadline) throw error;
      await sleep(RETRY_MILLISECONDS, undefined, { signal });
    }
  }
}
