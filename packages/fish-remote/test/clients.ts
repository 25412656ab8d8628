import { standardStrategy } from '@proj/fish-strategy';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

const strategy = standardStrategy({ depth: 2 });

/** A connection that this side never closes, so that the server has to. */
export async function socketTo(port) {
  const socket = createConnection({ port, host: '127.0.0.1', allowHalfOpen: true, noDelay: true });
  socket.on('error', () => undefined);
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return socket;
}

/** A client written apart from ours. `respond(reply, socket, method)` sends each reply, or not. */
export async function client(port, respond = (reply, socket) => socket.write(reply)) {
  const socket = await socketTo(port);
  const calls = [];
  createInterface({ input: socket }).on('error', () => undefined).on('line', (line) => {
    const [method, [first]] = JSON.parse(line);
    calls.push([method, first]);
    const choose = { setup: strategy.place, 'take-turn': strategy.move }[method];
    respond(JSON.stringify(choose ? choose(first) : 'void'), socket, method);
  });
  socket.write('"same"');
  return { socket, calls };
}

/** Writes this again and again, for as long as the server takes it. */
export function pour(socket, text) {
  const chunk = text.repeat(Math.ceil(8192 / text.length));
  const more = (error) => error || socket.write(chunk, (failure) => setImmediate(more, failure));
  more();
}
