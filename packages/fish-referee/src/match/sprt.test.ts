import { greedyStrategy, randomStrategy } from '@proj/fish-strategy';
import { expect, test } from 'vitest';
import { acceptance, gameOf } from '../../test/simulation.js';
import { playMatch } from '../index.js';
import { SequentialTest } from './sprt.js';

const [WIN, DRAW, LOSS] = [[0, 1], [1, 1], [1, 0]].map((scores) => gameOf([1, 0], scores));
const scoreAt = (elo) => 1 / (1 + 10 ** (-elo / 400));

function after(games) {
  const sequential = new SequentialTest({ elo0: 0, elo1: 50 });
  for (const game of games) sequential.add(game);
  return sequential.result;
}

test("with only won and lost pairs, the ratio is Wald's for a coin", () => {
  expect(after([...Array(24).fill(WIN), ...Array(10).fill(LOSS)])).toMatchObject({
    llr: expect.closeTo(12 * Math.log(2 * scoreAt(50)) + 5 * Math.log(2 * scoreAt(-50)), 9),
    lower: expect.closeTo(-2.944, 3),
    upper: expect.closeTo(2.944, 3),
    accepted: null,
  });
});

test('a sweep accepts H1, and a run of split pairs accepts H0', () => {
  expect([44, 46].map((games) => after(Array(games).fill(WIN)).accepted)).toEqual([null, 'H1']);
  expect(after(Array(20).fill([WIN, LOSS]).flat()).accepted).toBe('H0');
});

test('only whole pairs count, and not one with a game that both forfeit', () => {
  const spoilt = gameOf([0, 1], [null, null]);
  expect(after([WIN, DRAW, spoilt, WIN, LOSS, WIN, WIN]).pairs).toEqual([0, 0, 1, 1, 0]);
});

test.each([{}, { draws: 0.2, bias: 0.25 }])('it errs about one time in twenty: %j', (model) => {
  const [atH0, atH1] = [0, 60].map((elo) =>
    acceptance({ ...model, elo, elo0: 0, elo1: 60, tests: 600 })
  );
  for (const rate of [atH0, 1 - atH1]) expect(Math.abs(rate - 0.045)).toBeLessThan(0.025);
});

test('a match stops at the same game at any concurrency, and when it is resumed', async () => {
  const unhurried = async ({ seed }) => {
    await new Promise((resolve) => setTimeout(resolve, seed % 7));
    return randomStrategy({ seed });
  };
  const play = async (options) => {
    const saved = [];
    const match = await playMatch([greedyStrategy(), unhurried], {
      ...options,
      games: 1e6,
      board: { rows: 4, columns: 4 },
      sprt: { elo0: 0, elo1: 100 },
      onGame: ({ index, result }) => saved.push({ index, record: result.record }),
    });
    return { match, saved };
  };
  const first = await play({});
  expect(first.match).toMatchObject({ status: 'finished', planned: 1e6, sprt: { accepted: 'H1' } });
  expect(first.match.games).toBe(2 * first.match.sprt.pairs.reduce((a, b) => a + b));
  expect(await play({ concurrency: 16 })).toEqual(first);
  expect(await play({ resume: first.saved.filter(({ index }) => index % 3).reverse() })).toEqual(
    first,
  );
});
