import { uniformBoard } from '@proj/fish-core';
import { playTournament } from '@proj/fish-referee';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { client, pour, socketTo } from '../../test/clients.js';
import { playRemotely, signUp } from '../index.js';

const METHODS = ['start', 'playing-as', 'playing-with', 'setup', 'take-turn'];
const TIME_LIMIT = 1e6;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Seats a client first, and three honest ones after it. `onSetup` hears of each placement that it is asked for. */
async function tournamentWith(seatFirst, onSetup = () => undefined) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  const [notices, others] = [[], []];
  const players = await signUp({
    port: 0,
    maxPlayers: 4,
    nameTimeLimit: 100 * TIME_LIMIT,
    onNotice: (notice) => {
      notices.push(notice);
      if (notice.kind === 'listening') void seatFirst(notice);
      else if (notice.count < 4) others.push(client(notices[0].port));
    },
    onMessage: ({ value }, number) => {
      const first = notices.find(({ count }) => count === 1);
      if (number === first?.client && value?.[0] === 'setup') setImmediate(onSetup);
    },
  });
  const board = uniformBoard({ rows: 5, columns: 5, fish: 2 });
  const result = await playTournament(players, { board, timeLimit: TIME_LIMIT });
  for (const player of players) player.close();
  const ends = (await Promise.all(others)).map(({ calls }) => calls.at(-1));
  expect(ends).toEqual([1, 2, 3].map((player) => ['end', result.winners.includes(player)]));
  return { ...result, notices };
}

describe('a bad client loses only its own place', () => {
  const at = (when, misbehave) => ({ port }) =>
    client(
      port,
      (reply, socket, method) => method === when ? misbehave(socket) : socket.write(reply),
    );

  test.each([
    ['is silent', at('setup', () => undefined), 'timeout'],
    ['sends garbage', at('setup', (socket) => socket.write(Buffer.from([0xff, 0, 7]))), 'not JSON'],
    ['sends void without quotes', at('start', (socket) => socket.write('void')), 'double quotes'],
    ['sends the wrong word', at('playing-as', (socket) => socket.write('"ok"')), 'takes "void"'],
    [
      'sends an endless string',
      at('setup', (socket) => (socket.write('"'), pour(socket, 'a'))),
      'far longer',
    ],
    [
      'sends an endless array',
      at('setup', (socket) => (socket.write('['), pour(socket, '1,'))),
      'far longer',
    ],
    ['sends endless brackets', at('setup', (socket) => pour(socket, '[')), '32 deep'],
    ['sends endless spaces', at('setup', (socket) => pour(socket, ' ')), '1 MiB'],
    ['floods replies', at('start', (socket) => pour(socket, '"void"')), 'not asked for'],
    [
      'never reads',
      async ({ port }) => (await socketTo(port)).pause().write('"deaf""void""void""void"'),
      'timeout',
    ],
    ['cheats', at('take-turn', (socket) => socket.write('[[0,1],[4,4]]')), 'illegal-action'],
    ['passes', at('take-turn', (socket) => socket.write('false')), 'illegal-action'],
    [
      'leaves after its name',
      async ({ port }) => (await socketTo(port)).end('"gone"'),
      'disconnected',
    ],
    ['leaves in mid-reply', at('setup', (socket) => socket.end('[0,')), 'disconnected'],
    ...METHODS.map((
      method,
    ) => [`resets at ${method}`, at(method, (socket) => socket.resetAndDestroy()), 'disconnected']),
  ])('if it %s', async (_, seatFirst, cause) => {
    const onSetup = () => cause === 'timeout' && vi.advanceTimersByTime(1.01 * TIME_LIMIT);
    const { winners, failed } = await tournamentWith(seatFirst, onSetup);
    expect(failed.map(({ player, reason, message }) => `${player} ${reason}: ${message}`))
      .toEqual([expect.stringMatching(new RegExp(`^0 .*${cause}`))]);
    expect(winners).not.toEqual([]);
  });
});

test('replies after 2,040 spaces and in pieces of ten bytes are read', async () => {
  const dribble = async (reply, socket) => {
    socket.write(' '.repeat(2040));
    for (const piece of reply.match(/.{1,10}/g)) {
      await new Promise((done) => socket.write(piece, done));
    }
  };
  expect((await tournamentWith(({ port }) => client(port, dribble))).failed).toEqual([]);
});

test('connections that send no name, or a bad one, cannot keep players out', async () => {
  const { failed, notices } = await tournamentWith(async ({ port }) => {
    for (let count = 0; count < 400; count++) await socketTo(port);
    (await socketTo(port)).write('bob');
    await client(port);
  });
  expect(failed).toEqual([]);
  expect(notices).toContainEqual({
    kind: 'turned-away',
    message: expect.stringContaining('it sent text that is not JSON'),
  });
});

test('a pause in the server does not cost a player whose reply was on time', async () => {
  let pauses = 0;
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 2 * TIME_LIMIT * pauses);
  // After a pause the overdue timer goes off first, and only then is the reply read.
  const pauseAfter = (reply, socket, method) => {
    socket.write(reply);
    if (method !== 'take-turn') return;
    pauses++;
    vi.advanceTimersToNextTimer();
  };
  const { failed } = await tournamentWith(({ port }) => client(port, pauseAfter));
  expect([pauses > 0, failed]).toEqual([true, []]);
});

test('a signal ends a sign-up and keeps its players, and another ends a client', async () => {
  const [server, leaving] = [new AbortController(), new AbortController()];
  let outcome;
  const [player] = await signUp({
    port: 0,
    signal: server.signal,
    onNotice: async ({ kind, port }) => {
      if (kind === 'signed-up') server.abort();
      else {
        outcome = playRemotely({}, await socketTo(port), { name: 'ann', signal: leaving.signal });
      }
    },
  });
  await player.start();
  leaving.abort();
  expect(await outcome).toEqual({ kind: 'disconnected' });
  await expect(player.end(true)).rejects.toMatchObject({ reason: 'disconnected' });
  player.close();
});
