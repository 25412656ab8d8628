import { Forfeit } from '@proj/fish-referee';
import { Socket } from 'node:net';
import type { Duplex, Readable, Writable } from 'node:stream';
import { refusal, ValueReader } from './value-reader.js';

/** A socket, or two streams such as a process's standard input and output. */
export type Streams = Duplex | { readonly input: Readable; readonly output: Writable };

/** Reading pauses while this much waits to be received. */
const ENOUGH_WAITING_BYTES = 2 ** 16;
const MAX_UNSENT_BYTES = 2 ** 20;

/** JSON values both ways, in bounded memory whatever the other side does. */
export class Connection {
  private readonly input: Readable;
  private readonly output: Writable;
  private readonly maxWaiting: number;
  private readonly waiting: { readonly value: unknown; readonly bytes: number }[] = [];
  private waitingBytes = 0;
  private reader: ValueReader | undefined;
  /** Why no more values will come. */
  private ending: Forfeit | undefined;
  private receiver:
    | { resolve: (value: unknown) => void; reject: (cause: Forfeit) => void }
    | undefined;

  constructor(streams: Streams, maxWaiting = Infinity) {
    const { input, output } = 'input' in streams ? streams : { input: streams, output: streams };
    [this.input, this.output, this.maxWaiting] = [input, output, maxWaiting];
    if (output instanceof Socket) output.setNoDelay(true);
    this.reader = new ValueReader((value, bytes) => {
      this.arrive(value, bytes);
    });
    input.on('data', (chunk: Buffer | string) => {
      this.read(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
    });
    const lose = (): void => {
      this.end(new Forfeit('disconnected', 'it closed the connection'));
    };
    input.on('end', lose).on('close', lose).on('error', lose);
    // A failed write shows soon enough as an end or a silence, and what arrived before still counts.
    output.on('error', () => undefined);
    if (input.destroyed || input.readableEnded) lose();
  }

  send(value: unknown): void {
    if (this.output.writableLength > MAX_UNSENT_BYTES) {
      this.drop(new Forfeit('disconnected', 'it does not read what it is sent'));
    }
    if (this.output.writable) this.output.write(`${JSON.stringify(value)}\n`);
  }

  /** The next value. Rejects with a `Forfeit` if there will be none. One at a time. */
  receive(): Promise<unknown> {
    const next = this.waiting.shift();
    if (next) {
      this.waitingBytes -= next.bytes;
      if (this.waitingBytes <= ENOUGH_WAITING_BYTES) this.input.resume();
      return Promise.resolve(next.value);
    }
    if (this.ending) return Promise.reject(this.ending);
    return new Promise((resolve, reject) => {
      this.receiver = { resolve, reject };
    });
  }

  /** Ends the connection at once, and forgets the values that wait. */
  drop(cause: Forfeit): void {
    this.waiting.length = 0;
    this.end(cause);
    this.input.destroy();
    this.output.destroy();
  }

  /** Ends the connection at once. The system still delivers what it has taken. */
  hangUp(): void {
    this.drop(new Forfeit('disconnected', 'the connection was closed'));
  }

  /** Ends the connection once all that was sent has been taken, which a peer may put off for ever. */
  finish(): void {
    this.reader = undefined;
    this.output.end(() => this.input.destroy());
  }

  private read(chunk: Buffer): void {
    try {
      this.reader?.write(chunk);
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      this.drop(error);
    }
  }

  private arrive(value: unknown, bytes: number): void {
    const { receiver } = this;
    this.receiver = undefined;
    if (receiver) {
      receiver.resolve(value);
      return;
    }
    if (this.waiting.push({ value, bytes }) > this.maxWaiting) {
      throw refusal(`more than ${this.maxWaiting} values that were not asked for`);
    }
    this.waitingBytes += bytes;
    if (this.waitingBytes > ENOUGH_WAITING_BYTES) this.input.pause();
  }

  private end(cause: Forfeit): void {
    this.ending ??= cause;
    this.reader = undefined;
    this.receiver?.reject(this.ending);
    this.receiver = undefined;
  }
}
