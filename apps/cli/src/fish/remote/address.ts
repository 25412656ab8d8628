import { connect } from '@proj/fish-remote';
import { InvalidArgumentError } from 'commander';
import type { Socket } from 'node:net';
import { cannot, EXIT_PROBLEM } from '../../io/exit.js';

export interface Address {
  readonly host: string;
  readonly port: number;
}

export function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Expected a port, up to 65535.');
}

/** `HOST:PORT`, `[::1]:PORT`, or a port on this machine. */
export function parseAddress(text: string): Address {
  const [, host, port] = /^(?:\[?(.*?)\]?:)?(\d+)$/.exec(text) ?? [];
  if (port === undefined) throw new InvalidArgumentError('Expected HOST:PORT.');
  return { host: host || '127.0.0.1', port: parsePort(port) };
}

export function formatAddress({ host, port }: Address): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export async function connectTo(address: Address, seconds: number): Promise<Socket> {
  try {
    return await connect({ ...address, wait: 1000 * seconds });
  } catch (error) {
    throw cannot(`connect to ${formatAddress(address)}`, error, EXIT_PROBLEM);
  }
}
