import { classicBoard, newGame } from '@proj/fish-core';
import { playTournament } from '@proj/fish-referee';
import { greedyStrategy, standardStrategy } from '@proj/fish-strategy';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { acceptPlayer, playRemotely, signUp } from '../index.js';

const state = newGame([[1, 1, 1, 1], [1, 1, 1, 1]], 2);
const streams = () => ({ input: new PassThrough(), output: new PassThrough() });

async function converse(participant, calls) {
  const ends = streams();
  ends.input.end(calls.map((call) => JSON.stringify(call)).join(''));
  const [outcome, replies] = await Promise.all([
    playRemotely(participant, ends, { name: 'bo' }),
    text(ends.output),
  ]);
  return { outcome, replies };
}

test('a tournament over streams ends as it does in process', async () => {
  const strategies = [1, 2, 3, 1, 2].map((depth) => ({
    ...standardStrategy({ depth }),
    name: 'same',
  }));
  const options = { board: classicBoard(1), rules: 'classic' };
  const pipes = strategies.map(streams);
  const outcomes = Promise.all(
    strategies.map((strategy, index) => playRemotely(strategy, pipes[index], strategy)),
  );
  const players = await Promise.all(
    pipes.map(({ input, output }) => acceptPlayer({ input: output, output: input })),
  );
  const result = await playTournament(players, options);
  expect(result).toEqual(await playTournament(strategies, options));
  expect((await outcomes).map(({ kind }) => kind === 'won')).toEqual(
    strategies.map((_, index) => result.winners.includes(index)),
  );
});

test('the server sends each call as a line, and takes early replies in order', async () => {
  const ends = streams();
  ends.input.end('"ann""void""void""void"[0,1]false"void"');
  const player = await acceptPlayer(ends);
  await player.start();
  await player.playingAs('red');
  await player.playingWith(['white']);
  expect([await player.place(state), await player.move(state, [[[0, 0], [1, 0]]])]).toEqual([
    [0, 1],
    false,
  ]);
  await player.end(true);
  const json = JSON.stringify(state);
  expect(String(ends.output.read()).split('\n')).toEqual([
    '["start",[true]]',
    '["playing-as",["red"]]',
    '["playing-with",[["white"]]]',
    `["setup",[${json}]]`,
    `["take-turn",[${json},[[[0,0],[1,0]]]]]`,
    '["end",[true]]',
    '',
  ]);
  await expect(player.start()).rejects.toMatchObject({ reason: 'disconnected' });
});

test('16 replies may wait, and not 17', async () => {
  const withWaiting = async (count) => {
    const ends = streams();
    ends.input.write(`"ann"${'"void"'.repeat(count)}`);
    return (await acceptPlayer(ends)).start();
  };
  await expect(withWaiting(16)).resolves.toBeUndefined();
  await expect(withWaiting(17)).rejects.toThrow('more than 16 values');
});

test.each(['""', '"thirteenchars"', '"a1"', '"é"', '["ann"]', 'ann', ''])(
  'the name %s is refused',
  async (name) => {
    const ends = streams();
    ends.input.write(name);
    await expect(acceptPlayer(ends, { nameTimeLimit: 20 })).rejects.toThrow(/name|not JSON/);
    expect(ends.input.destroyed).toBe(true);
  },
);

test.each(['42', '-1.5', 'null', '{}', '["ann"]'])(
  'the name %s is no string, and is told so',
  async (name) => {
    const ends = streams();
    ends.input.write(name);
    await expect(acceptPlayer(ends)).rejects.toThrow(
      `it sent ${name} for a name, which must be a string`,
    );
  },
);

test('a bare number for a reply is refused without a wait for its end', async () => {
  const ends = streams();
  ends.input.write('"ann"7');
  await expect((await acceptPlayer(ends)).place(state)).rejects.toThrow('got 7');
});

test('both ends can leave out the newline', async () => {
  const [server, client] = [streams(), streams()];
  server.input.end('"ann""void""void"');
  const player = await acceptPlayer(server, { newline: false });
  await player.start();
  await player.end(true);
  const calls = String(server.output.read());
  expect(calls).toBe('["start",[true]]["end",[true]]');

  client.input.end(calls);
  await playRemotely(greedyStrategy(), client, { name: 'bo', newline: false });
  expect(await text(client.output)).toBe('"bo""void""void"');
});

test('a client that replies and never reads is dropped before its calls pile up', async () => {
  const ends = streams();
  ends.input.write('"ann"');
  const player = await acceptPlayer(ends);
  const large = newGame([Array(10_000).fill(1)], 2);
  const playBlind = async () => {
    for (let calls = 0; calls < 100; calls++) {
      ends.input.write('[0,0]');
      await player.place(large);
    }
  };
  await expect(playBlind()).rejects.toThrow('does not read');
});

test('the client takes skips in the list, and answers false when stuck', async () => {
  const move = vi.fn(greedyStrategy().move);
  const calls = [
    ['take-turn', [state, ['skip', [[0, 0], [1, 0]], false]]],
    ...Array(50).fill(['start', [true]]),
    ['end', [false]],
  ];
  expect(await converse({ move }, calls)).toEqual({
    outcome: { kind: 'lost' },
    replies: `"bo"\nfalse\n${'"void"\n'.repeat(51)}`,
  });
  expect(move.mock.calls[0][1]).toEqual([[[0, 0], [1, 0]]]);
});

test.each([
  [[], { kind: 'disconnected' }],
  [[['dance', []]], { kind: 'bad-call', message: 'it sent the unknown method "dance"' }],
  [[['setup', [{}]]], {
    kind: 'bad-call',
    message: expect.stringContaining('a bad state: players'),
  }],
  [[['playing-as', ['pink']]], { kind: 'bad-call', message: 'it sent "pink" for a colour' }],
  [['start'], { kind: 'bad-call', message: expect.stringContaining('[method, [argument') }],
])('the calls %j end the client with the cause', async (calls, outcome) => {
  expect((await converse(greedyStrategy(), calls)).outcome).toEqual(outcome);
});

test('a client that is thinking gives up when the connection is lost', async () => {
  const ends = streams();
  let signalOfCall;
  const place = (_, signal) => {
    signalOfCall = signal;
    for (const stream of Object.values(ends)) stream.destroy();
    return new Promise(() => undefined);
  };
  ends.input.write(JSON.stringify(['setup', [state]]));
  expect(await playRemotely({ place }, ends, { name: 'bo' })).toEqual({ kind: 'disconnected' });
  expect(signalOfCall.aborted).toBe(true);
});

test.each([{ host: '' }, { wait: Infinity }, { maxPlayers: 0 }])(
  'sign-up refuses %o',
  async (option) => {
    await expect(signUp({ port: 0, ...option })).rejects.toThrow(
      `${Object.keys(option)[0]}: expected`,
    );
  },
);
