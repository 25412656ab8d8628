import { legalMoves, legalPlacements } from '@proj/fish-core';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { folderWith, run, start } from './run.js';

async function startServer(folder, flags) {
  const { child, output, ended } = start(folder, `xserver 0 ${flags}`);
  const address = /127\.0\.0\.1:(\d+)/;
  while (!address.test(output.stderr)) await once(child.stderr, 'data');
  return { port: address.exec(output.stderr)[1], ended };
}

/** Plays as somebody else's client would, and returns the calls that it got. */
async function playAt(port) {
  const socket = createConnection({ port, host: '127.0.0.1' });
  socket.write('"ann"');
  const calls = [];
  for await (const line of createInterface({ input: socket })) {
    const [method, args] = JSON.parse(line);
    calls.push([method, args]);
    const choices = { setup: legalPlacements, 'take-turn': legalMoves }[method];
    socket.write(JSON.stringify(choices ? choices(args[0])[0] : 'void'));
  }
  return calls;
}

test('xserver makes the released calls', async () => {
  const board = Array(5).fill([1, 1, 1]);
  const folder = folderWith({ 'board.json': board });
  const { port, ended } = await startServer(
    folder,
    '--min-players 2 --max-players 2 --time-limit 60 --board board.json',
  );
  const both = await Promise.all([playAt(port), playAt(port)]);
  const calls = both.find(([, [, [color]]]) => color === 'red');

  const players = ['red', 'white'].map((color) => ({ color, score: 0, places: [] }));
  expect(calls.slice(0, 4)).toEqual([
    ['start', [true]],
    ['playing-as', ['red']],
    ['playing-with', [['white']]],
    ['setup', [{ players, board }]],
  ]);
  const [first, second] = calls.filter(([method]) => method === 'take-turn').map(([, args]) =>
    args
  );
  expect(first).toEqual([{ players: expect.any(Array), board }, []]);
  expect(second[0].players[0].color).toBe('red');
  expect(second[1]).toEqual([[expect.any(Array), expect.any(Array)]]);
  expect(calls.at(-1)).toEqual(['end', [expect.any(Boolean)]]);

  const winners = both.filter((heard) => heard.at(-1)[1][0]).length;
  expect(await ended).toMatchObject({ status: 0, stdout: `[${winners},0]\n` });
});

test('penguins bot gives the released replies', async () => {
  const stateWith = (places) => ({
    players: [{ color: 'red', score: 0, places }],
    board: [[1], [2]],
  });
  const input = [
    ['start', [true]],
    ['playing-as', ['red']],
    ['playing-with', [['white']]],
    ['setup', [stateWith([])]],
    ['take-turn', [stateWith([[0, 0]]), ['skip', false]]],
    ['take-turn', [stateWith([[0, 0], [1, 0]]), []]],
    ['end', [true]],
  ].map((call) => JSON.stringify(call)).join('');
  expect(await run('.', 'penguins bot standard:1 --name ann', { input })).toMatchObject({
    status: 0,
    stdout: '"ann"\n"void"\n"void"\n"void"\n[0,0]\n[[0,0],[1,0]]\nfalse\n"void"\n',
  });
});

test.each(['--rows 4 --columns 4 --fish 3 --holes 1 --seed 2', '--rules classic --board classic'])(
  'our clients play at xserver %s',
  async (boardFlags) => {
    const folder = folderWith();
    const flags = '--host 127.0.0.1 --wait 60 --min-players 3 --max-players 3 --time-limit 60';
    const { port, ended } = await startServer(folder, `${flags} --records games ${boardFlags}`);
    const clients = await Promise.all([
      run(folder, `xclients 1 ${port}`),
      run(folder, `xclients 1 ${port} 127.0.0.1 --player greedy --wait 60`),
      run(folder, `penguins bot random --seed 1 --connect 127.0.0.1:${port}`),
    ]);
    expect(clients).toMatchObject(Array(3).fill({ status: 0, stdout: '' }));
    expect(await ended).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^\[[123],0\]\n$/),
    });
    expect(readdirSync(join(folder, 'games'))).toEqual(['round-1-game-1.json']);
  },
);

test('xserver exits with 1 if too few come, and with 2 if its port is taken', async () => {
  expect((await run('.', 'xserver 0 --wait 10ms')).status).toBe(1);
  const { port } = await startServer('.', '--wait 60');
  expect((await run('.', `xserver ${port}`)).status).toBe(2);
});
