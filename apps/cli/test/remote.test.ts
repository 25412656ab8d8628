import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { client, pour, socketTo, startServer } from './clients.js';
import { folderWith, run, runWithNodeFlags, watch } from './commands.js';

const METHODS = ['start', 'playing-as', 'playing-with', 'setup', 'take-turn'];
const told = ({ calls }) => calls.find(([method]) => method === 'end')?.[1];

/** Seats a client first, and four honest ones after it. The server must end by itself. */
async function tournamentWith(seatFirst, ...args) {
  const server = await startServer('--max-players', '5', ...args);
  await seatFirst(server);
  await server.told(/player 1 .* signed up/);
  const others = await Promise.all([1, 2, 3, 4].map(() => client(server.port)));
  const { status, stdout, stderr } = await server.ended;
  const [winners, failed] = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(others.map(told)).not.toContain(undefined);
  return { winners, failed, stderr, otherWinners: others.filter(told).length };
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
    const limit = cause === 'timeout' ? '2' : '60';
    const { winners, failed, stderr, otherWinners } = await tournamentWith(
      seatFirst,
      '--time-limit',
      limit,
    );
    expect([winners, failed]).toEqual([otherWinners, 1]);
    expect(winners).toBeGreaterThan(0);
    expect(stderr).toMatch(new RegExp(`player 1 \\(\\w+\\) failed .*${cause}`));
  });
});

test('a winner that leaves at the end counts as failed', async () => {
  const { port, ended } = await startServer(
    '--max-players',
    '2',
    '--rows',
    '4',
    '--columns',
    '2',
    '--time-limit',
    '60',
  );
  await client(
    port,
    (reply, socket, method) => method === 'end' ? socket.destroy() : socket.write(reply),
  );
  await client(port);
  expect((await ended).stdout).toBe('[1,1]\n');
});

test('replies after 2,040 spaces and in pieces of ten bytes are read', async () => {
  const dribble = async (reply, socket) => {
    socket.write(' '.repeat(2040));
    for (const piece of reply.match(/.{1,10}/g)) {
      await new Promise((done) => socket.write(piece, done));
    }
  };
  expect((await tournamentWith(({ port }) => client(port, dribble), '--time-limit', '60')).failed)
    .toBe(0);
});

test('connections that send no name, or a bad one, cannot keep players out', async () => {
  const { failed, stderr } = await tournamentWith(
    async ({ port }) => {
      for (let count = 0; count < 400; count++) await socketTo(port);
      (await socketTo(port)).write('bob');
      await client(port);
    },
    '--time-limit',
    '60',
  );
  expect([failed, stderr]).toEqual([
    0,
    expect.stringContaining('turned a client away: it sent text that is not JSON'),
  ]);
});

test.skipIf(process.platform === 'win32')(
  'a pause in the server does not cost a player whose reply was on time',
  async () => {
    let hasPaused = false;
    const { failed } = await tournamentWith(
      ({ port, child }) =>
        client(port, async (reply, socket, method) => {
          if (method !== 'take-turn' || hasPaused) return socket.write(reply);
          hasPaused = child.kill('SIGSTOP');
          await sleep(100);
          socket.write(reply);
          await sleep(3000);
          return child.kill('SIGCONT');
        }),
      '--time-limit',
      '2',
    );
    expect([hasPaused, failed]).toEqual([true, 0]);
  },
);

test.skipIf(process.platform === 'win32')(
  'Ctrl-C announces the end, and keeps the unfinished game',
  async () => {
    const folder = folderWith({});
    const { port, child, ended } = await startServer(
      '--max-players',
      '2',
      '--records',
      folder,
      '--time-limit',
      '60',
    );
    const interruptAtFirstMove = (reply, socket, method) =>
      method === 'take-turn' ? child.kill('SIGINT') : socket.write(reply);
    const clients = [
      await client(port, interruptAtFirstMove),
      await client(port, interruptAtFirstMove),
    ];
    expect(await ended).toMatchObject({ signal: 'SIGINT', stdout: '' });
    await expect.poll(() => clients.map(told)).toEqual([false, false]);
    expect(JSON.parse(readFileSync(join(folder, 'round-1-game-1.json'), 'utf8')).events)
      .toHaveLength(8);
  },
);

test('eight who always tie stop after two rounds', async () => {
  const { port, ended } = await startServer(
    '--max-players',
    '8',
    '--rows',
    '1',
    '--columns',
    '9',
    '--time-limit',
    '60',
  );
  await Promise.all(Array.from({ length: 8 }, () => client(port)));
  const { stdout, stderr } = await ended;
  expect([stdout, stderr.match(/round \d/g)]).toEqual(['[8,0]\n', ['round 1', 'round 2']]);
});

test('xclients plays at xserver, and the records replay', async () => {
  const folder = folderWith({ 'round-1-game-1.json': 'mine' });
  const { port, ended } = await startServer('--records', folder, '--time-limit', '60');
  const clients = watch('xclients', ['10', port]);
  expect([await ended, await clients.ended]).toMatchObject([
    { status: 0, stdout: '[1,0]\n' },
    { status: 0, stdout: '', stderr: 'xclients: 1 won and 9 lost\n' },
  ]);
  expect(readFileSync(join(folder, 'round-1-game-1.json'), 'utf8')).toBe('mine');
  expect(readdirSync(folder)).toContain('round-1-game-1.2.json');
  expect(run('penguins', ['replay', join(folder, 'round-3-game-1.json')]).stdout).toMatch(
    /^red is botA.*1\. red places on \[0,0\].*\nred wins: /s,
  );
});

test('with too few it waits once more, and then gives up and closes', async () => {
  const { port, ended } = await startServer('--wait', '2');
  const bot = await watch('penguins', ['bot', 'greedy', '--connect', `127.0.0.1:${port}`]).ended;
  expect(await ended).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/once more\n.*too few players: 1 signed up, and 5/s),
  });
  expect(bot).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('closed the connection before the end'),
  });
});

test('no server is named', () => {
  // A real port that nobody listens on could be taken by another test at any moment.
  const folder = folderWith({
    'refuse.cjs': `const net = require('node:net');
      net.createConnection = () =>
        new net.Socket().destroy(Object.assign(new Error(), { code: 'ECONNREFUSED' }));`,
  });
  const flags = ['--require', join(folder, 'refuse.cjs')];
  expect(runWithNodeFlags(flags, 'xclients', ['1', '1', '--wait', '0.1'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no server is listening'),
  });
});

test('a port in use is named', async () => {
  const { port, child, ended } = await startServer();
  expect(run('xserver', [port])).toEqual({
    status: 2,
    stdout: '',
    stderr: `xserver: cannot listen on 127.0.0.1:${port}: the port is in use\n`,
  });
  child.kill();
  await ended;
});

test.each([
  ['--fish random --holes 17', '3 players need 9 tiles, and the board has 8'],
  ['--rules classic --fish 2', 'need 9 one-fish tiles'],
  ['--rows 101 --columns 100', 'limit of 10,000 tiles'],
  ['--min-players 4 --max-players 3', 'is more than'],
])('xserver %s is refused before it listens', (flags, message) => {
  const { status, stderr } = run('xserver', ['0', ...flags.split(' ')]);
  expect([status, stderr.split('\n')]).toEqual([2, [expect.stringContaining(message), '']]);
});

test('a bot speaks on standard input and output, name first', () => {
  const calls =
    '["start",[true]]["setup",[{"players":[{"color":"red","score":0,"places":[]}],"board":[[1,3,3]]}]]';
  expect(run('penguins', ['bot', 'greedy'], calls)).toEqual({
    status: 0,
    stdout: '"greedy"\n"void"\n[0,1]\n',
    stderr: '',
  });
  expect(run('penguins', ['bot', 'standard:1'], '["setup",[1]]')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a bad state'),
  });
  expect(run('penguins', ['bot', 'greedy'], '["start",[tr')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cut short'),
  });
  expect(run('penguins', ['bot', 'standard:65'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from 1 to 64'),
  });
});

test('replay keeps a name from steering the terminal, and gives every state as JSON', () => {
  const record = JSON.parse(
    readFileSync(
      new URL('../../../packages/fish-core/fixtures/record-1.json', import.meta.url),
      'utf8',
    ),
  );
  const text = JSON.stringify({ ...record, players: ['\u001b[2J', 'b', 'c'] });
  expect(run('penguins', ['replay', '--brief'], text).stdout).toMatch(
    /^red is \\u001b\[2J.*white is eliminated \(timeout\).*brown wins: brown 11, red 3\.\n$/s,
  );
  const lines = run('penguins', ['replay', '--json'], text).stdout.trim().split('\n').map((line) =>
    JSON.parse(line)
  );
  expect(lines).toMatchObject([{ kind: 'start' }, ...record.events, {
    kind: 'end',
    result: { winners: ['brown'] },
  }]);
});

describe('--no-newline', () => {
  test('keeps the server from sending one', async () => {
    const server = await startServer('--max-players', '2', '--no-newline');
    const sockets = [await socketTo(server.port), await socketTo(server.port)];
    for (const socket of sockets) socket.end('"a""void"');
    expect(await text(sockets[0])).toMatch(/^\["start",\[true\]\]\["playing-as",\["\w+"\]\]$/);
  });

  test.each([
    ['xclients', (port) => ['1', port], '"botA""void"'],
    ['penguins', (port) => ['bot', 'greedy', '--connect', port], '"greedy""void"'],
  ])('keeps %s from sending one', async (command, argumentsFor, sent) => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    watch(command, [...argumentsFor(String(server.address().port)), '--no-newline']);
    const [socket] = await once(server, 'connection');
    server.close();
    socket.write('["end",[false]]');
    expect(await text(socket)).toBe(sent);
  });
});

test('xserver --json gives the names, rounds, standings and why a client failed', async () => {
  const server = await startServer('--max-players', '5', '--time-limit', '60', '--json');
  (await socketTo(server.port)).end('"gone"');
  await server.told(/player 1 .* signed up/);
  await Promise.all([1, 2, 3, 4].map(() => client(server.port)));
  const { players, winners, failed, rounds, standings } = JSON.parse((await server.ended).stdout);
  expect(players).toEqual(['gone', 'same', 'same', 'same', 'same']);
  expect(failed).toEqual([{
    name: 'gone',
    player: 0,
    reason: 'disconnected',
    message: expect.any(String),
  }]);
  expect(rounds).toMatchObject([{ games: [{ players: [1, 2, 3, 4], winners }] }]);
  const { scores } = rounds[0].games[0];
  expect(standings[0]).toMatchObject({ rank: 1, status: 'won', fish: Math.max(...scores) });
  expect(standings.at(-1)).toMatchObject({ rank: 5, name: 'gone', status: 'failed' });
});
