import { FishError } from '@proj/fish-core';
import { greedyStrategy, randomStrategy } from '@proj/fish-strategy';
import { expect, test } from 'vitest';
import { BOARD, honest, never, refuse, spy } from '../../test/players.js';
import { Forfeit, matchStatistics, playMatch } from '../index.js';

async function gamesOf(players, options) {
  const games = [];
  const match = await playMatch(players, { ...options, onGame: (game) => games.push(game) });
  return { match, games: games.sort((a, b) => a.index - b.index) };
}

test('every board is played from every seat, and the statistics are those of the games', async () => {
  const players = [{ ...honest, name: 'ann' }, randomStrategy, greedyStrategy()];
  const { match, games } = await gamesOf(players, { games: 5, rules: 'classic' });
  const records = games.map(({ result }) => result.record);
  expect(games.map(({ seating }) => seating.join(''))).toEqual([
    '012',
    '120',
    '201',
    '012',
    '120',
    '201',
  ]);
  expect(records[1].players).toEqual(['player 2', 'player 3', 'ann']);
  expect(records.map(({ board }) => records.findIndex((other) => `${other.board}` === `${board}`)))
    .toEqual([0, 0, 0, 3, 3, 3]);
  expect(match).toEqual({
    ...matchStatistics(3, games),
    status: 'finished',
    planned: 6,
    repeats: 0,
  });
});

test('a seed repeats a match at any concurrency, and another seed does not', async () => {
  const unhurried = async ({ seed }) => {
    await new Promise((resolve) => setTimeout(resolve, seed % 7));
    return randomStrategy({ seed });
  };
  const play = (options) =>
    gamesOf([unhurried, randomStrategy], { games: 30, board: BOARD, ...options });
  const first = await play({ seed: 5 });
  expect(await play({ seed: 5, concurrency: 16 })).toEqual(first);
  expect(await play({ seed: 6 })).not.toEqual(first);
});

test('progress counts up to the plan, and repeated games are counted', async () => {
  const progress = [];
  const { repeats } = await playMatch([honest, honest], {
    games: 6,
    board: BOARD,
    onGame: (_, { played, planned }) => progress.push(`${played}/${planned}`),
  });
  expect([progress.join(), repeats]).toEqual(['1/6,2/6,3/6,4/6,5/6,6/6', 4]);
});

test('a player may be an instance of a class', async () => {
  class Bot {
    #inner = honest;
    place(state) {
      return this.#inner.place(state);
    }
    move(state) {
      return this.#inner.move(state);
    }
  }
  const { players } = await playMatch([new Bot(), () => new Bot()], { games: 2, board: BOARD });
  expect(players).toMatchObject([{ forfeits: 0 }, { forfeits: 0 }]);
});

function factoryOf(methods) {
  const made = [];
  const factory = () => {
    const player = spy(methods);
    made.push(player.calls);
    return { ...player, close: () => player.calls.push(['close']) };
  };
  return { factory, made };
}

test('a made player hears the start and the end, unless it is eliminated, and is closed', async () => {
  const [good, bad] = [factoryOf({}), factoryOf({ start: refuse })];
  await playMatch([good.factory, bad.factory], { games: 2, board: BOARD });
  expect(good.made.map((calls) => [calls[0], ...calls.slice(-2)]))
    .toEqual(Array(2).fill([['start'], ['end', true], ['close']]));
  expect(bad.made).toEqual(Array(2).fill([['start'], ['close']]));
});

test("a factory's Forfeit loses a game, and any other error ends the match", async () => {
  const absent = () => Promise.reject(new Forfeit('disconnected', 'gone'));
  const { games } = await gamesOf([absent, honest], { games: 2 });
  expect(games.map(({ result }) => result.eliminated[0].message)).toEqual(['gone', 'gone']);

  const other = factoryOf({ place: never });
  await expect(playMatch([other.factory, refuse], { concurrency: 2 })).rejects.toThrow('no');
  expect(other.made).toEqual(Array(2).fill([['close']]));
});

test('an abort keeps the finished games, and closes the players of the others', async () => {
  const stop = new AbortController();
  const { factory, made } = factoryOf({
    place: (state) => (made.length > 3 ? (stop.abort(), never()) : honest.place(state)),
  });
  const match = await playMatch([factory, honest], { board: BOARD, signal: stop.signal });
  expect(match).toMatchObject({ status: 'unfinished', games: 3, planned: 100 });
  expect(made.map((calls) => calls.at(-2)[0] + calls.at(-1)[0]))
    .toEqual(['endclose', 'endclose', 'endclose', 'placeclose']);
});

test('a timer can abort a match between players who never wait', async () => {
  const options = { games: 1e9, board: BOARD, signal: AbortSignal.timeout(1) };
  expect((await playMatch([honest, honest], options)).status).toBe('unfinished');
});

test.each([
  [1, {}],
  [5, {}],
  [2, { games: 0 }],
  [2, { seed: -1 }],
  [2, { concurrency: 0.5 }],
  [2, { timeLimit: 0 }],
  [2, { sprt: { elo0: 5, elo1: 5 } }],
  [3, { sprt: { elo0: 0, elo1: 5 } }],
  [3, { board: { rows: 4, columns: 2 } }],
])('%i players with %j are refused before any is made', async (count, options) => {
  const { factory, made } = factoryOf({});
  await expect(playMatch(Array(count).fill(factory), options)).rejects.toThrow(FishError);
  expect(made).toEqual([]);
});

test('a match waits for what onGame returns, and ends with its rejection', async () => {
  const players = [greedyStrategy(), greedyStrategy()];
  const later = () => new Promise((resolve) => setTimeout(resolve, 5));
  const saved = [];
  await playMatch(players, {
    games: 2,
    onGame: ({ index }) => later().then(() => saved.push(index)),
  });
  expect(saved).toEqual([0, 1]);

  const onGame = () => later().then(() => Promise.reject(new Error('the disk is full')));
  for (const games of [2, 1_000_000]) {
    await expect(playMatch(players, { games, onGame })).rejects.toThrow('the disk is full');
  }
});

test.each(['greedy', undefined, {}])('%j is refused as a player', async (player) => {
  await expect(playMatch([greedyStrategy(), player])).rejects.toMatchObject({
    path: ['players', 1],
  });
});
