import {
  type AcceptOptions,
  acceptPlayer,
  type ClientOutcome,
  connect,
  type ConnectOptions,
  playRemotely,
  type RemotePlayer,
  signUp,
  type SignUpNotice,
  type SignUpOptions,
  type Streams,
} from '@proj/fish-remote';
import type { Action, Color, Move, Position, State } from '@proj/fish-core';
import type { Participant, Reply } from '@proj/fish-referee';
import type { Socket } from 'node:net';
import { type Duplex, PassThrough, type Readable, type Writable } from 'node:stream';
import { hears, passes, reads } from './contract.js';
import { firstChoice, state } from './positions.js';
import { has } from './results.js';

// The released types.
passes<AcceptOptions, { nameTimeLimit?: number }>();
reads<
  ClientOutcome,
  { kind: 'won' | 'lost' } | { kind: 'disconnected' } | { kind: 'bad-call'; message: string }
>();
passes<ConnectOptions, { host?: string; port: number; wait?: number }>();
reads<
  RemotePlayer,
  {
    end: (hasWon: boolean, signal: AbortSignal) => Reply<void>;
    move: (state: State, movesSince: readonly Move[], signal: AbortSignal) => Reply<Action>;
    name: string;
    place: (state: State, signal: AbortSignal) => Reply<Position>;
    playingAs: (color: Color, signal: AbortSignal) => Reply<void>;
    playingWith: (opponents: readonly Color[], signal: AbortSignal) => Reply<void>;
    start: (signal: AbortSignal) => Reply<void>;
    close: () => void;
  }
>();
hears<
  SignUpNotice,
  | { kind: 'listening'; host: string; port: number }
  | { kind: 'signed-up'; name: string; count: number }
  | { kind: 'turned-away'; message: string }
  | { kind: 'waiting-again'; count: number }
>();
passes<
  SignUpOptions,
  {
    nameTimeLimit?: number;
    host?: string;
    maxPlayers?: number;
    minPlayers?: number;
    onNotice?: (notice: SignUpNotice) => void;
    port: number;
    signal?: AbortSignal;
    wait?: number;
  }
>();
passes<Streams, Duplex | { input: Readable; output: Writable }>();

// The released signatures.
acceptPlayer satisfies (streams: Streams, input?: AcceptOptions) => Promise<RemotePlayer>;
connect satisfies (input: ConnectOptions) => Promise<Socket>;
playRemotely satisfies (
  participant: Participant,
  streams: Streams,
  input: { name: string },
) => Promise<ClientOutcome>;
signUp satisfies (options: SignUpOptions) => Promise<RemotePlayer[]>;

// The released behaviour.
const [up, down] = [new PassThrough(), new PassThrough()];
const overStreams = playRemotely(firstChoice, { input: down, output: up }, { name: 'ann' });
const ann = await acceptPlayer({ input: up, output: down }, { nameTimeLimit: 60_000 });

const notices: SignUpNotice[] = [];
let overTcp: Promise<ClientOutcome> | undefined;
const { signal } = new AbortController();
const [bo] = await signUp({
  host: '127.0.0.1',
  port: 0,
  minPlayers: 1,
  maxPlayers: 1,
  wait: 60_000,
  nameTimeLimit: 60_000,
  signal,
  onNotice: (notice) => {
    notices.push(notice);
    if (notice.kind !== 'listening') return;
    overTcp = connect({ host: notice.host, port: notice.port, wait: 60_000 }).then((socket) =>
      playRemotely(firstChoice, socket, { name: 'bo' })
    );
  },
});
has(notices.find(({ kind }) => kind === 'signed-up'), { name: 'bo', count: 1 });
has([ann.name, bo.name], ['ann', 'bo']);

await ann.start(signal);
await ann.playingAs('red', signal);
await ann.playingWith(['white'], signal);
has(await ann.place(state, signal), firstChoice.place(state));
has(await ann.move(state, [], signal), firstChoice.move(state));
await ann.end(true, signal);
ann.close();
bo.close();
has([await overStreams, await overTcp], [{ kind: 'won' }, { kind: 'disconnected' }]);
