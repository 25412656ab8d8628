import { Forfeit } from '@proj/fish-referee';
import { Socket } from 'node:net';
import { addAbortSignal, type Duplex, type Readable, type Writable } from 'node:stream';
import { refusal, type Traffic, ValueReader } from './value-reader.js';

/** A socket, or two streams such as a process's standard input and output. */
export type Streams = Duplex | { readonly input: Readable; readonly output: Writable };

/** Something that one end of the protocol sent to the other. */
export type ProtocolMessage =
  & {
    /** The server makes the calls, and the client sends its name and the replies. */
    readonly from: 'server' | 'client';
  }
  & ({
    /** The JSON value. */
    readonly value: unknown;
  } | {
    /** The start of what was sent, if the protocol refuses it. */
    readonly text: string;
  });

/** How values are written, and who hears of them. */
export interface ConnectionOptions {
  /** Whether a newline follows each value: true by default. Some peers cannot read one. */
  readonly newline?: boolean;
  /** Is given each message in both directions, as it is sent or arrives. */
  readonly onMessage?: (message: ProtocolMessage) => void;
  /** Ends the connection at once, which then counts as lost. */
  readonly signal?: AbortSignal;
}

/** Past this, a client is dropped, and a server is made to wait. */
const MAX_WAITING = 16;
const LONGEST_REFUSED_TEXT = 1000;
const MAX_UNSENT_BYTES = 2 ** 20;

/** JSON values both ways, in bounded memory whatever the other side does. */
export class Connection {
  readonly output: Writable;
  private readonly input: Readable;
  private readonly traffic: Traffic;
  private readonly separator: string;
  private readonly onMessage: ConnectionOptions['onMessage'];
  private readonly ends: Readonly<Record<'ours' | 'theirs', ProtocolMessage['from']>>;
  private readonly waiting: unknown[] = [];
  private reader: ValueReader | undefined;
  /** Why no more values will come. */
  private ending: Forfeit | undefined;
  private receiver:
    | { resolve: (value: unknown) => void; reject: (cause: Forfeit) => void }
    | undefined;

  constructor(
    streams: Streams,
    traffic: Traffic,
    { newline = true, onMessage, signal }: ConnectionOptions,
  ) {
    this.onMessage = onMessage;
    this.ends = traffic === 'calls'
      ? { ours: 'client', theirs: 'server' }
      : { ours: 'server', theirs: 'client' };
    this.separator = newline ? '\n' : '';
    const { input, output } = 'input' in streams ? streams : { input: streams, output: streams };
    [this.input, this.output, this.traffic] = [input, output, traffic];
    if (output instanceof Socket) output.setNoDelay(true);
    this.reader = new ValueReader(traffic, (value) => this.arrive(value));
    input.on(
      'data',
      (chunk: Buffer | string) => this.read(typeof chunk === 'string' ? Buffer.from(chunk) : chunk),
    );
    const lose = (): void => {
      const isCutShort = traffic === 'calls' && this.isInValue;
      this.end(
        isCutShort
          ? refusal('a call that is cut short')
          : new Forfeit('disconnected', 'it closed the connection'),
      );
    };
    input.on('end', lose).on('close', lose).on('error', lose);
    // A failed write shows soon enough as an end or a silence, and what arrived before still counts.
    output.on('error', () => undefined);
    if (signal) { for (const stream of new Set([input, output])) addAbortSignal(signal, stream); }
    if (input.destroyed || input.readableEnded) lose();
  }

  /** Whether a value has begun to arrive, and has not ended. */
  get isInValue(): boolean {
    return this.reader?.isInValue ?? false;
  }

  send(value: unknown): void {
    if (this.output.writableLength > MAX_UNSENT_BYTES) {
      this.drop(new Forfeit('disconnected', 'it does not read what it is sent'));
    }
    this.onMessage?.({ from: this.ends.ours, value });
    if (this.output.writable) this.output.write(JSON.stringify(value) + this.separator);
  }

  /** The next value. Rejects with a `Forfeit` if there will be none. One at a time. */
  receive(): Promise<unknown> {
    if (this.waiting.length <= MAX_WAITING) this.input.resume();
    if (this.waiting.length > 0) return Promise.resolve(this.waiting.shift());
    if (this.ending) return Promise.reject(this.ending);
    return new Promise((resolve, reject) => {
      this.receiver = { resolve, reject };
    });
  }

  /** Ends the connection at once, and forgets the values that wait. What the system has taken is still sent. */
  drop(cause = new Forfeit('disconnected', 'the connection was closed')): void {
    this.waiting.length = 0;
    this.end(cause);
    this.input.destroy();
    this.output.destroy();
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
      this.onMessage?.({
        from: this.ends.theirs,
        text: chunk.toString('utf8', 0, LONGEST_REFUSED_TEXT),
      });
      // The calls before a broken one are still answered.
      if (this.traffic === 'calls') this.end(error);
      else this.drop(error);
    }
  }

  private arrive(value: unknown): void {
    this.onMessage?.({ from: this.ends.theirs, value });
    const { receiver } = this;
    this.receiver = undefined;
    if (receiver) receiver.resolve(value);
    else if (this.waiting.push(value) > MAX_WAITING) {
      if (this.traffic === 'replies') {
        throw refusal(`more than ${MAX_WAITING} values that were not asked for`);
      }
      this.input.pause();
    }
  }

  private end(cause: Forfeit): void {
    this.ending ??= cause;
    this.reader = undefined;
    this.receiver?.reject(this.ending);
    this.receiver = undefined;
  }
}
