import { EventEmitter } from 'node:events';
import { createConnection } from 'node:net';
import { expect, test, vi } from 'vitest';
import { connect } from './connect.js';

// A real port that nobody listens on could be taken by another test at any moment.
vi.mock('node:net', () => ({ createConnection: vi.fn() }));

/** Fails with each code in turn, and then connects. Returns the sockets that were made. */
function failWith(...codes) {
  const sockets = [];
  vi.mocked(createConnection).mockImplementation(() => {
    const socket = Object.assign(new EventEmitter(), { destroy: vi.fn() });
    const code = codes[sockets.push(socket) - 1];
    setImmediate(() => code ? socket.emit('error', { code }) : socket.emit('connect'));
    return socket;
  });
  return sockets;
}

test('it waits for a server that starts later', async () => {
  const sockets = failWith('ECONNREFUSED', 'ECONNREFUSED');
  expect(await connect({ port: 1, wait: 60_000 })).toBe(sockets[2]);
  expect(createConnection).toHaveBeenLastCalledWith({ port: 1, host: '127.0.0.1' });
});

test('it gives up once the wait is over', async () => {
  failWith('ECONNREFUSED');
  await expect(connect({ port: 1, wait: 0 })).rejects.toEqual({ code: 'ECONNREFUSED' });
});

test('it does not wait after any other error', async () => {
  failWith('ENOTFOUND');
  await expect(connect({ port: 1, wait: 60_000 })).rejects.toEqual({ code: 'ENOTFOUND' });
});

test('a signal ends the wait', async () => {
  const sockets = failWith();
  await expect(connect({ port: 1, signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(sockets[0].destroy).toHaveBeenCalled();
});
