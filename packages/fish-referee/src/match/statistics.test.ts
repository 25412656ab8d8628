import { COLORS, ranking } from '@proj/fish-core';
import { expect, test } from 'vitest';
import { matchStatistics } from '../index.js';

/** A game with these scores for players 0, 1 and so on. `null` is a forfeit. */
function game(scores, seating = scores.map((_, player) => player)) {
  const seats = seating.map((player, seat) => ({
    color: COLORS[seat],
    score: scores[player],
    places: [],
  }));
  const standings = ranking({ board: [], players: seats.filter(({ score }) => score !== null) });
  const winners = standings.filter(({ rank }) => rank === 1).map(({ color }) => color);
  return {
    seating,
    result: {
      winners,
      ranking: standings,
      eliminated: seats.filter(({ score }) => score === null),
    },
  };
}

const near = (value, low, high, digits) =>
  Object.fromEntries(
    Object.entries({ value, low, high }).map((
      [key, number],
    ) => [key, expect.closeTo(number, digits)]),
  );

test('60 wins, 20 draws and 20 losses are 70% and 147 Elo', () => {
  const games = [
    ...Array(60).fill(game([30, 20], [1, 0])),
    ...Array(20).fill(game([5, 5])),
    ...Array(20).fill(game([10, 15])),
  ];
  // The interval is (70 + 1.9207 ± 1.96 * sqrt(21 + 0.9604)) / 103.8415.
  expect(matchStatistics(2, games)).toEqual({
    games: 100,
    repeats: 0,
    players: [{
      wins: 60,
      draws: 20,
      losses: 20,
      forfeits: 0,
      margin: 5,
      score: near(0.7, 0.6042, 0.7811, 3),
    }, {
      wins: 20,
      draws: 20,
      losses: 60,
      forfeits: 0,
      margin: -5,
      score: near(0.3, 0.2189, 0.3958, 3),
    }],
    elo: near(147.2, 73.5, 220.9, 0),
  });
});

test('a clean sweep still has a lower bound', () => {
  expect(matchStatistics(2, Array(10).fill(game([2, 1]))).elo).toEqual({
    value: Infinity,
    low: expect.closeTo(166.2, 0),
    high: Infinity,
  });
});

test('a forfeit is a loss with no margin, and a shared win splits the point', () => {
  const { players, elo } = matchStatistics(3, [
    game([null, 1, 9]),
    game([4, 4, 4], [2, 0, 1]),
    game([7, 3, 1], [1, 2, 0]),
  ]);
  expect(players[0]).toMatchObject({
    wins: 1,
    draws: 1,
    losses: 1,
    forfeits: 1,
    margin: 2,
    score: { value: expect.closeTo(4 / 9) },
  });
  expect(elo).toBeUndefined();
});

test('a game that both forfeit leaves the Elo alone', () => {
  const spoilt = game([null, null]);
  expect(matchStatistics(2, [spoilt]).elo).toBeUndefined();
  expect(matchStatistics(2, [spoilt, game([1, 2]), game([2, 1])]).elo.value).toBe(0);
});
