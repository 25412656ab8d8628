import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blunder } from '../../../../test/blunders.js';
import { chooseTurns, reviewTurn, summariseReviews } from '../engine.js';

const record = JSON.parse(readFileSync('packages/fish-core/fixtures/record-1.json', 'utf8'));
const sourced = (records) => records.map((record, index) => ({ source: `#${index + 1}`, record }));
const review = (records, player?, judge = (turn) => reviewTurn(turn, { nodes: 10_000 })) =>
  [...chooseTurns(sourced(records), player)]
    .map((game) => ({ ...game, turns: game.turns.map(judge) }));

test("a player's turns are chosen in each seat that it has", () => {
  const games = [['a', 'b', 'a'], ['b', 'a', 'c'], ['b', 'c', 'A']]
    .map((players) => ({ ...record, players }));
  const turnsOf = (...colors) =>
    record.events.flatMap(({ color, move, position }, index) =>
      colors.includes(color) && (move ?? position) ? [index + 1] : []
    );
  expect(review(games, 'a', ({ turn }) => turn)).toMatchObject([
    { colors: ['red', 'brown'], turns: turnsOf('red', 'brown') },
    { colors: ['white'], turns: turnsOf('white') },
    { colors: [], turns: [] },
  ]);
});

test('a name that no game has is refused, with the names that they have', () => {
  expect(() => review([blunder(['c', '\u001b'], 1), blunder(['b', 'c'], 1)], 'a')).toThrow(
    expect.objectContaining({
      code: 'no-such-player',
      message: 'no player is named "a"; the names are "\\u001b", "b", "c"',
    }),
  );
  const many = Array.from({ length: 30 }, (_, index) => blunder([`a${index}`, `b${index}`], 1));
  expect(() => review(many, 'c')).toThrow(/" and 10 more$/);
});

test('losses are summed by name, whatever the colour, and the worst of all are kept', () => {
  const games = [
    blunder(['b', 'a'], 2),
    blunder(['a', 'b'], 5, 1),
    blunder(['a', 'b'], 2),
    blunder(['a', 'a'], 1),
  ];
  expect(summariseReviews(review(games))).toMatchObject({
    games: 4,
    players: [
      { name: 'a', games: 5, turns: 2, mistakes: 2, loss: 3 },
      { name: 'b', games: 3, turns: 2, mistakes: 2, loss: 7 },
    ],
    worst: [
      { source: '#2', name: 'b', color: 'white', loss: 5, best: [[2, 0], [4, 0]], exact: true },
      { source: '#1', name: 'b', color: 'red', loss: 2, times: 1 },
      { source: '#3', name: 'a', color: 'red', loss: 2, times: 1 },
    ],
  });
});

test.each(['Zo\u00eb', 'Zoe\u0308'])('%j is one name however its accent is stored', (player) => {
  const games = [blunder(['Zo\u00eb', 'b'], 1), blunder(['Zoe\u0308', 'b'], 2)];
  expect(summariseReviews(review(games, player)).players)
    .toMatchObject([{ name: 'Zo\u00eb', games: 2, loss: 3 }]);
});

test('a mistake that recurs is kept once, and counted', () => {
  const games = [4, 1, 4, 2, 4].map((fish) => blunder(['a', 'b'], fish));
  expect(summariseReviews(review(games, 'a'), { worst: 2 })).toMatchObject({
    players: [{ mistakes: 5, loss: 15 }],
    worst: [{ source: '#1', loss: 4, times: 3 }, { source: '#4', loss: 2, times: 1 }],
  });
});

test('a summary goes on from an earlier one, which stays as it was', () => {
  const reviews = review([3, 1, 3, 5, 2].map((fish) => blunder(['a', 'b'], fish)));
  const earlier = summariseReviews(reviews.slice(0, 2));
  expect(summariseReviews(reviews.slice(2), { earlier })).toEqual(summariseReviews(reviews));
  expect(earlier).toEqual(summariseReviews(reviews.slice(0, 2)));
});

/** Red walks down a corridor while white is stuck. The board has 7 fish. */
const walk = (score) => ({
  format: 2,
  players: ['a', 'b'],
  board: [[1, 0, 1], [0], [1], [0], [1], [0], [2], [0], [1]].map(([a, b = 0, c = 0]) => [a, b, c]),
  opening: {
    players: [
      { color: 'red', score, places: [[0, 0]] },
      { color: 'white', score: 0, places: [[0, 2]] },
    ],
  },
  events: [0, 2, 4, 6].flatMap((
    row,
  ) => [
    { kind: 'move', color: 'red', move: [[row, 0], [row + 2, 0]] },
    { kind: 'skip', color: 'white' },
  ]).slice(0, -1),
});

test.each([[0, [3, 1, 0]], [2, [1, 3, 0]], [8, [0, 2, 2]]])(
  'with %i fish scored before 7 more, the moves of each phase are %j',
  (score, counts) => {
    const [{ phases }] = summariseReviews(review([walk(score)], 'a')).players;
    expect([phases.early, phases.middle, phases.late].map(({ turns }) => turns)).toEqual(counts);
  },
);

test('placing is a phase, and a loss of less than a fish is summed but is no mistake', () => {
  const reviews = review([record], record.players[0], (turn) => ({ ...turn, loss: 0.1 }));
  const { players, worst } = summariseReviews(reviews);
  expect([players[0].phases.placing, worst]).toEqual([{ turns: 3, mistakes: 0, loss: 0.3 }, []]);
});

test('a bad count of the worst is refused', () => {
  expect(() => summariseReviews([], { worst: -1 })).toThrow('worst');
});
