import { classicBoard, newGame, placePenguin } from '@proj/fish-core';
import { greedyStrategy, randomStrategy, standardStrategy } from '@proj/fish-strategy';
import { expect, test } from 'vitest';
import { honest } from '../../test/players.js';
import { gameOf, ratesWithRepeats } from '../../test/simulation.js';
import { leagueStatistics, matchStatistics, playLeague, playMatch } from '../index.js';

const board = [[4, 5, 5, 4], [4, 2, 2, 2], [5, 4, 1, 1], [2, 5, 1, 3]];
const openings = [[0, 0], [1, 1], [3, 2]].map((tile) => placePenguin(newGame(board, 2), tile));
const pair = [honest, greedyStrategy()];
const sprt = { elo0: 0, elo1: 20 };
const estimatesOf = (
  { elo, players },
) => [elo, players.map(({ score, rating }) => [score, rating])];

test.each([
  [{ board }, 2],
  [{ openings }, 6],
  [{ openings: [...Array(30).fill(openings[0]), ...openings] }, 6],
])(
  'a test of players that use no chance stops with the evidence of one round: %#',
  async (start, distinct) => {
    const match = await playMatch(pair, { ...start, sprt, games: 400 });
    const once = await playMatch(pair, {
      ...(start.board ? start : { openings }),
      sprt,
      games: distinct,
    });
    expect(match).toMatchObject({ status: 'finished', sprt: { ...once.sprt, exhausted: true } });
    expect([match.games - match.repeats, estimatesOf(match)]).toEqual([
      distinct,
      estimatesOf(once),
    ]);
    expect(match.games).toBeLessThan(150);
  },
);

test.each([2, 3])('replaying a league of %i seats changes no rating', async (seats) => {
  const players = [...pair, standardStrategy({ depth: 2 })];
  const boards = [1, 2].map((seed) => ({ players: [], board: classicBoard(seed).slice(0, 4) }));
  const play = (rounds) => playLeague(players, { openings: boards, seats, games: rounds * seats });
  const [once, often] = [await play(2), await play(6)];
  expect([estimatesOf(often), often.repeats]).toEqual([estimatesOf(once), 2 * once.games]);
});

test('games that were played elsewhere are known by their records', async () => {
  const games = [];
  const onGame = ({ seating, result }) => games.push({ seating, result });
  const once = await playMatch(pair, { board, games: 2, onGame });
  const often = [...games, ...Array(50).fill(games[0])];
  expect([matchStatistics(2, often).repeats, leagueStatistics(2, often).repeats]).toEqual([50, 50]);
  expect(estimatesOf(matchStatistics(2, often))).toEqual(estimatesOf(once));
  expect(estimatesOf(leagueStatistics(2, often))).toEqual(estimatesOf(leagueStatistics(2, games)));
});

test('a forfeit in other words is the same game', async () => {
  let calls = 0;
  const crashing = { ...honest, move: () => Promise.reject(new Error(`call ${calls++}`)) };
  const match = await playMatch([crashing, honest], { board, sprt, games: 400 });
  expect([match.games - match.repeats, match.sprt.exhausted]).toEqual([2, true]);
});

test('a test stops if no game has a winner', async () => {
  const crashing = { ...honest, place: () => [99, 99] };
  expect(await playMatch([crashing, crashing], { sprt, games: 400 }))
    .toMatchObject({ games: 40, sprt: { exhausted: true } });
});

test('players that use chance still get a verdict on one board', async () => {
  const options = { board, sprt: { elo0: 0, elo1: 100 }, games: 400 };
  expect((await playMatch([greedyStrategy(), randomStrategy], options)).sprt.accepted).toBe('H1');
});

test('a usual win outweighs several rare losses, with the weight of the distinct games', () => {
  const game = (scores, id) => ({ ...gameOf([0, 1], scores), fingerprint: { start: 0, game: id } });
  const games = [
    ...Array(81).fill(game([1, 0], 0)),
    ...Array.from({ length: 9 }, (_, n) => game([0, 1], n + 1)),
  ];
  const tenGames = [...Array(9).fill(gameOf([0, 1], [1, 0])), gameOf([0, 1], [0, 1])];
  for (const figure of ['value', 'low', 'high']) {
    expect(matchStatistics(2, games).elo[figure]).toBeCloseTo(
      matchStatistics(2, tenGames).elo[figure],
      6,
    );
    expect(leagueStatistics(2, games).players[0].rating[figure])
      .toBeCloseTo(leagueStatistics(2, tenGames).players[0].rating[figure], 6);
  }
});

test.each([{ chance: 0.5, kinds: 1e6 }, { chance: 1, kinds: 200 }])(
  'repeats among players that use chance raise no error rate: %j',
  (model) => {
    const [atH0, atH1] = [0, 100].map((elo) =>
      ratesWithRepeats({ ...model, elo, elo0: 0, elo1: 100, tests: 200 })
    );
    expect(Math.max(atH0.H1, atH1.H0)).toBeLessThan(0.07);
    expect(Math.min(atH0.H0, atH1.H1, atH0.held, atH1.held)).toBeGreaterThan(0.92);
  },
);
