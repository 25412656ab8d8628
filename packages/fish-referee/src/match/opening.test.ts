import { randomBoard } from '@proj/fish-core';
import { randomStrategy } from '@proj/fish-strategy';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOARD, honest } from '../../test/players.js';
import { formatRecord, parseRecord, playGame, playMatch, replay, turnOf } from '../index.js';

const player = (color, score, ...places) => ({ color, score, places });

async function filesFrom(openings, { seats = 2, ...options } = {}) {
  const files = [];
  await playMatch(Array(seats).fill(honest), {
    games: 1,
    openings,
    onGame: ({ result }) => files.push(JSON.parse(formatRecord(result.record))),
    ...options,
  });
  return files;
}
const statesIn = (file) => [...replay(parseRecord(file).value)].map(({ state }) => state);

test('any state of a game is an opening, and its record is format 1 until a fish is taken', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.integer({ min: 2, max: 4 }),
      fc.nat(16),
      fc.constantFrom(undefined, 'classic'),
      async (seed, seats, turns, rules) => {
        const board = randomBoard({ rows: 6, columns: 4, minOneFishTiles: 9, seed });
        const { record } = await playGame(Array(seats).fill(randomStrategy({ seed })), {
          board,
          rules,
        });
        const game = [...replay(record)][turns];
        fc.pre(game !== undefined && turnOf(game) !== undefined);
        const [file] = await filesFrom([game.state], { seats });
        expect(statesIn(file)).toContainEqual(game.state);
        expect(statesIn(file).at(-1).players[0].places).toHaveLength(6 - seats);
        expect(file.format).toBe(game.state.players.some(({ score }) => score > 0) ? 2 : 1);
      },
    ),
  ));

test('openings are used in turn, each from both seats', async () => {
  const openings = [1, 2].map((score) => ({
    board: BOARD,
    players: [player('white', score, [0, 0]), player('red', 0, [4, 4])],
  }));
  const files = await filesFrom(openings, { games: 6, names: ['a', 'b'] });
  expect(files.map((file) => `${file.players.join('')}${statesIn(file)[0].players[0].score}`))
    .toEqual(['ab1', 'ba1', 'ab2', 'ba2', 'ab1', 'ba1']);
  expect(files[0].events[0]).toMatchObject({ kind: 'move', color: 'white' });
});

test('other colours are handed out afresh, and a board may be too small for a whole game', async () => {
  const players = [player('black', 0, [0, 0]), player('brown', 0, [1, 0])];
  const [file] = await filesFrom([{ board: [[1], [2], [3]], players }]);
  expect(statesIn(file)[0].players).toEqual([player('red', 0, [0, 0]), player('white', 0, [1, 0])]);
});

test.each([
  [[], 'openings: expected at least one state'],
  [
    [{ board: BOARD, players: [player('red', 0)] }],
    'openings[0]: expected a state of 2 players, got 1',
  ],
  [[{ board: BOARD, players: [] }, { board: [[7]], players: [] }], 'openings[1].board[0][0]'],
  [[{ board: [[1, 1]], players: [player('red', 1, [0, 0]), player('white', 1)] }], 'game is over'],
])('%j is refused', async (openings, message) => {
  await expect(filesFrom(openings)).rejects.toThrow(message);
});
