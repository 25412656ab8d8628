import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf, partsOf, stateOf } from '../test/helpers.js';
import { arbitraryState } from './arbitraries.js';
import * as fish from './index.js';

test('a new game seats the colours in order, with 6 - N penguins each to place', () => {
  const { players } = fish.newGame(fish.uniformBoard({ rows: 3, columns: 3, fish: 1 }), 3);
  expect(players.map(({ color }) => color)).toEqual(['red', 'white', 'brown']);
  expect([2, 3, 4].map(fish.penguinsPerPlayer)).toEqual([4, 3, 2]);
});

test('a new game needs two to four players, and a tile for every penguin', () => {
  const board = [[1, 1, 1], [1, 0, 1], [1, 1, 1]];
  expect(fish.newGame(board, 2).board).toEqual(board);
  expect(errorOf(() => fish.newGame(board, 3)).code).toBe('board-too-small');
  expect(errorOf(() => fish.newGame(board, 5)).code).toBe('out-of-range');
});

test('placing adds a penguin and passes the turn', () => {
  const state = stateOf([[1, 0, 2], [3]], [], [[0, 0]]);
  expect(fish.legalPlacements(state)).toEqual([[0, 2], [1, 0]]);
  expect(fish.placePenguin(state, [1, 0])).toEqual({
    players: [state.players[1], { color: 'red', score: 0, places: [[1, 0]] }],
    board: [[1, 0, 2], [3, 0, 0]],
  });
});

test.each([
  [[0, 0], 'occupied', '[0,0] is taken by a white penguin'],
  [[1, 1], 'hole', '[1,1] is a hole'],
  [[0, 3], 'off-board', '[0,3] is off the board'],
  [[1, -1], 'off-board', '[1,-1] is off the board'],
  [[0.5, 0], 'off-board', '[0.5,0] is off the board'],
])('a placement on %j says why it is illegal', (position, code, message) => {
  const state = stateOf([[1, 0, 2], [3]], [], [[0, 0]]);
  expect(fish.whyNotPlace(state, position)).toEqual({ code, path: [], reason: message, message });
  expect(errorOf(() => fish.placePenguin(state, position)).code).toBe(code);
});

test('removing a player leaves its tiles, which may free a stuck player', () => {
  const state = stateOf([[1], [2]], [[0, 0]], [[1, 0]]);
  expect(fish.isGameOver(state)).toBe(true);
  expect(fish.legalMoves(fish.removePlayer(state, 'white'))).toEqual([[[0, 0], [1, 0]]]);
  expect(errorOf(() => fish.removePlayer(state, 'black')).code).toBe('no-such-player');
});

test('tied players share a rank', () => {
  const players = [3, 7, 1, 7].map((score, seat) => ({
    color: fish.COLORS[seat],
    score,
    places: [],
  }));
  expect(fish.ranking({ players, board: [] }).map(({ rank, color }) => `${rank} ${color}`)).toEqual(
    ['1 white', '1 black', '3 red', '4 brown'],
  );
});

test('inputs are never changed, and share nothing with results', () => {
  fc.assert(fc.property(arbitraryState(), (state) => {
    const [move] = fish.legalMoves(state);
    const [place] = fish.legalPlacements(state);
    const inputs = new Set(partsOf([state, move, place]).map(Object.freeze));
    const results = [
      !fish.isGameOver(state) && fish.applyMove(state, move ?? false),
      place && fish.placePenguin(state, place),
      fish.removePlayer(state, state.players[0].color),
      fish.legalMoves(state),
      fish.parseState(state),
      fish.gameTree(state).state,
      fish.gameTree(state).mapSuccessors((next, action) => [next.state, action]),
    ];
    const parts = partsOf(results);
    expect(parts.filter((part) => inputs.has(part))).toEqual([]);
    expect(new Set(parts).size).toBe(parts.length);
  }));
});
