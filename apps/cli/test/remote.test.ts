import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { client, socketTo } from '../../../packages/fish-remote/test/clients.js';
import { folderWith, run, runWithNodeFlags, startServer, watch } from './commands.js';

const told = ({ calls }) => calls.find(([method]) => method === 'end')?.[1];

test('a winner that leaves at the end counts as failed', async () => {
  const { port, ended } = await startServer('--max-players 2 --rows 4 --columns 2');
  await client(
    port,
    (reply, socket, method) => method === 'end' ? socket.destroy() : socket.write(reply),
  );
  await client(port);
  expect((await ended).stdout).toBe('[1,1]\n');
});

test.skipIf(process.platform === 'win32')(
  'Ctrl-C announces the end, and keeps the unfinished game',
  async () => {
    const folder = folderWith({});
    const { port, child, ended } = await startServer('--max-players 2 --records', folder);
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
  const { port, ended } = await startServer('--max-players 8 --rows 1 --columns 9');
  await Promise.all(Array.from({ length: 8 }, () => client(port)));
  const { stdout, stderr } = await ended;
  expect([stdout, stderr.match(/round \d/g)]).toEqual(['[8,0]\n', ['round 1', 'round 2']]);
});

test('xclients plays at xserver, and the records replay', async () => {
  const folder = folderWith({ 'round-1-game-1.json': 'mine' });
  const { port, ended } = await startServer('--records', folder);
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
  // Each period of the sign-up lasts until the server is sent a line.
  const folder = folderWith({
    'periods.cjs': `require('node:timers/promises').setTimeout = (_, value) =>
      new Promise((resolve) => process.stdin.once('data', () => resolve(value)));`,
  });
  const env = { NODE_OPTIONS: `--require "${join(folder, 'periods.cjs')}"` };
  const server = watch('xserver', ['0'], { env });
  const [, address] = await server.told(/listening on (\S+)/);
  const bot = watch('penguins', ['bot', 'greedy', '--connect', address]);
  await server.told(/signed up/);
  server.child.stdin.write('\n');
  await server.told(/once more/);
  server.child.stdin.end('\n');
  expect([await server.ended, await bot.ended]).toMatchObject([
    {
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('too few players: 1 signed up, and 5'),
    },
    { status: 1, stderr: expect.stringContaining('closed the connection before the end') },
  ]);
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

describe('--no-newline', () => {
  test('keeps the server from sending one', async () => {
    const server = await startServer('--max-players 2 --no-newline');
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
  const server = await startServer('--max-players 5 --json');
  (await socketTo(server.port)).write('bob');
  await server.told(/turned a client away: it sent text that is not JSON/);
  (await socketTo(server.port)).end('"gone"');
  await server.told(/player 1 .* signed up/);
  await Promise.all([1, 2, 3, 4].map(() => client(server.port)));
  const { stdout, stderr } = await server.ended;
  const { players, winners, failed, rounds, standings } = JSON.parse(stdout);
  expect(stderr).toContain('player 1 (gone) failed (disconnected)');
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
