import { FishError } from '@proj/fish-core';
import { randomStrategy } from '@proj/fish-strategy';
import { expect, test } from 'vitest';
import { honest, refuse } from '../../test/players.js';
import { formatRecord, parseRecord, playLeague } from '../index.js';

const board = { rows: 4, columns: 4 };

async function play(count, options = {}) {
  const games = [];
  const league = await playLeague(Array(count).fill(randomStrategy), {
    board,
    games: 4,
    onGame: (game) => games.push(game),
    ...options,
  });
  const saved = games.map(({ index, result }) => ({
    index,
    record: parseRecord(JSON.parse(formatRecord(result.record))).value,
  }));
  return { league, games, saved };
}

function timesEach(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return { kinds: counts.size, times: [...new Set(counts.values())] };
}

test.each([[2, 15], [3, 20], [4, 15]])(
  'six players are balanced in %i seats',
  async (seats, tables) => {
    const { league, games } = await play(6, { seats, games: seats + 1 });
    expect(league).toMatchObject({ status: 'finished', games: 2 * seats * tables });
    const inSeats = games.flatMap(({ seating, result: { record } }) =>
      seating.map((player, seat) => ({ player, seat, next: seating[(seat + 1) % seats], record }))
    );
    const count = (key) => timesEach(inSeats.map(key));
    expect(count(({ player, seat }) => `${player} ${seat}`).times).toEqual([league.games / 6]);
    expect(count(({ player, seat, record }) => `${player} ${seat} ${record.board}`).times).toEqual([
      1,
    ]);
    expect(count(({ record }) => `${record.board}`)).toEqual({
      kinds: 2 * tables,
      times: [seats ** 2],
    });
    expect(timesEach(league.pairings.map(({ games }) => games))).toEqual({ kinds: 1, times: [15] });
    const follows = (a, b) =>
      inSeats.filter(({ player, next }) => player === a && next === b).length;
    expect(follows(0, 1)).toBe(follows(1, 0));
  },
);

test('a gauntlet plays only the first player against the others', async () => {
  const { league } = await play(4, { gauntlet: true });
  expect(league.pairings.map(({ players, games }) => `${players}: ${games}`))
    .toEqual(['0,1: 4', '0,2: 4', '0,3: 4']);
});

test('the numbering of games, on which saved leagues rely, stays as it is', async () => {
  const { games } = await play(4, { games: 2 });
  expect(games.map(({ seating }) => seating.join('')).join(' '))
    .toBe('01 10 12 21 23 32 02 20 13 31 03 30');
});

test('a player that always fails loses its own games, and the rest are played', async () => {
  const { players } = await playLeague([honest, { ...honest, move: refuse }, randomStrategy], {
    board,
  });
  expect(players.map(({ forfeits }) => forfeits)).toEqual([0, 20, 0]);
});

test('shards hold each game once, and together give the result of a straight run', async () => {
  const straight = await play(4, { seats: 3 });
  const shards = await Promise.all(
    [0, 1, 2, 3, 4].map((index) =>
      play(4, { seats: 3, shard: { index, count: 5 }, concurrency: 3 })
    ),
  );
  expect(shards.map(({ league }) => `${league.games}/${league.planned}`).join(' '))
    .toBe('5/5 5/5 5/5 5/5 4/4');
  const joined = await play(4, { seats: 3, resume: shards.flatMap(({ saved }) => saved) });
  expect(joined.league).toEqual(straight.league);
  expect(joined.games.filter(({ isResumed }) => !isResumed)).toEqual([]);
});

test('resuming plays only what is missing or unfinished, and counts a game once', async () => {
  const { league, saved: [first, second, ...rest] } = await play(3);
  const cutShort = {
    ...second,
    record: { ...second.record, events: second.record.events.slice(0, 3) },
  };
  const resumed = await play(3, { resume: [first, first, cutShort, ...rest.slice(1)] });
  expect(resumed.league).toEqual(league);
  expect(resumed.games.filter(({ isResumed }) => !isResumed).map(({ index }) => index)).toEqual([
    1,
    2,
  ]);
});

test.each([{ seed: 2 }, { games: 2 }, { names: ['a', 'b', 'c'] }, { rules: 'classic' }])(
  'games that do not fit %j are refused',
  async (change) => {
    const { saved } = await play(3);
    await expect(play(3, { ...change, resume: saved })).rejects.toMatchObject({ path: ['resume'] });
  },
);

test('each game can be watched from its start', async () => {
  const seen = [];
  const { saved } = await play(2, {
    onStart: ({ index, record }) => {
      seen[index] = [record.players];
      return ({ kind }) => seen[index].push(kind);
    },
  });
  expect(seen).toEqual(
    saved.map((
      { record: { players, events } },
    ) => [players, 'start', ...events.map(({ kind }) => kind), 'end']),
  );
});

test.each([
  [1, {}],
  [3, { seats: 4 }],
  [6, { seats: 5 }],
  [501, { gauntlet: true }],
  [400, { seats: 4 }],
  [3, { games: 0 }],
  [3, { shard: { index: 2, count: 2 } }],
])('%i players with %j are refused', async (count, options) => {
  await expect(play(count, options)).rejects.toThrow(FishError);
});
