import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverage, gameOf } from '../../test/simulation.js';
import { crossTable, leagueStatistics } from '../index.js';

const wins = (winner, loser, count) => Array(count).fill(gameOf([winner, loser], [1, 0]));
const ratingsOf = (count, games) => leagueStatistics(count, games).players.map((p) => p.rating);
const valuesOf = (count, games) => ratingsOf(count, games).map(({ value }) => value);
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

test('two players are half their log-odds apart from 0, with one imagined draw', () => {
  const draws = Array(20).fill(gameOf([1, 0], [3, 3]));
  const [first, second] = ratingsOf(2, [...wins(0, 1, 60), ...draws, ...wins(1, 0, 20)]);
  const value = 200 * Math.log10(70.5 / 30.5);
  const reach = 1.959964 * 200 / Math.LN10 * Math.sqrt(1 / 70.5 + 1 / 30.5);
  expect([first.low, first.value, first.high, second.value])
    .toEqual(near([value - reach, value, value + reach, -value], 6));
});

test('results in the proportions 4 : 2 : 1 give steps of 120.4 Elo, even if two never met', () => {
  const chain = [
    ...wins(0, 1, 8000),
    ...wins(1, 0, 4000),
    ...wins(1, 2, 8000),
    ...wins(2, 1, 4000),
  ];
  for (const games of [chain, [...chain, ...wins(0, 2, 8000), ...wins(2, 0, 2000)]]) {
    expect(valuesOf(3, games)).toEqual(near([120.4, 0, -120.4], 1));
  }
});

test('a clean sweep is finite, and says more the longer it is', () => {
  expect(valuesOf(2, wins(0, 1, 10))).toEqual(near([264.44, -264.44], 1));
  expect(ratingsOf(2, wins(0, 1, 2))[0].low).toBeLessThan(0);
  expect(ratingsOf(2, wins(0, 1, 10))[0].low).toBeGreaterThan(0);
  const ladder = Array.from(
    { length: 30 },
    (_, a) => Array.from({ length: a }, (_, b) => wins(a, b, 100)),
  ).flat(2);
  const ratings = ratingsOf(30, ladder);
  expect(ratings.flatMap(Object.values).every(Number.isFinite)).toBe(true);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a.value - b.value));
});

test('at the fitted ratings, everyone is expected to score what it did score', () => {
  const results = fc.array(fc.tuple(fc.nat(4), fc.integer({ min: 1, max: 4 }), fc.nat(300)));
  fc.assert(fc.property(results, (runs) => {
    const games = runs.flatMap(([winner, gap, count]) => wins(winner, (winner + gap) % 5, count));
    const values = valuesOf(5, games);
    const chance = (a, b) => 1 / (1 + 10 ** ((values[b] - values[a]) / 400));
    const surplus = values.map((_, a) =>
      values.reduce((sum, _, b) => sum + (0.5 - chance(a, b)) / 4, 0)
    );
    for (const { seating: [winner, loser] } of games) {
      surplus[winner] += chance(loser, winner);
      surplus[loser] -= chance(loser, winner);
    }
    expect([...surplus, values.reduce((a, b) => a + b)]).toEqual(near(Array(6).fill(0), 4));
  }));
});

test('a larger game ranks every two of its players, and to forfeit is to come last', () => {
  const league = leagueStatistics(5, [gameOf([3, 2, 1, 0], [5, 5, null, null])]);
  expect(
    league.pairings.map(({ players, wins, draws, losses }) =>
      `${players} ${wins}${draws}${losses}`
    ),
  )
    .toEqual(['0,1 000', '0,2 001', '0,3 001', '1,2 001', '1,3 001', '2,3 010']);
  expect(league.players[4]).toMatchObject({ wins: 0, losses: 0 });
  expect(crossTable(league).map(({ rank, player, points }) => [rank, player, points])).toEqual([
    [1, 2, [null, 0.5, null, 1, 1]],
    [2, 3, [0.5, null, null, 1, 1]],
    [3, 4, [null, null, null, null, null]],
    [4, 0, [0, 0, null, null, 0]],
    [5, 1, [0, 0, null, 0, null]],
  ]);
});

test.each([
  { players: 2, games: 50, range: 100, leagues: 1500 },
  { players: 8, games: 10, range: 400, leagues: 250 },
  { players: 6, games: 4, range: 300, seats: 4, leagues: 300 },
])('about 95% of the intervals hold the true rating: %j', (league) => {
  expect(Math.abs(coverage(league) - 0.95)).toBeLessThan(0.02);
});
