import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf, stateOf } from '../test/helpers.js';
import { arbitraryState } from './arbitraries.js';
import { allPositions, boardSize } from './board.js';
import * as fish from './index.js';

const state = stateOf([[2, 1], [0, 1], [1, 1], [1, 1], [1, 1]], [[4, 1], [0, 0]], [[2, 0]]);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const named = (positions) => positions.map((position) => position.join()).sort();

test('a move collects the tile left, keeps the penguin at its index and passes the turn', () => {
  expect(fish.applyMove(stateOf([[2], [5, 1]], [[1, 1], [0, 0]], []), [[0, 0], [1, 0]])).toEqual({
    players: [
      { color: 'white', score: 0, places: [] },
      { color: 'red', score: 2, places: [[1, 1], [1, 0]] },
    ],
    board: [[0, 0], [5, 1]],
  });
});

test.each([
  [[2, 0], [4, 0], 'not-your-penguin', 'red is to move, and the penguin on [2,0] is white'],
  [[0, 1], [2, 1], 'not-your-penguin', 'there is no penguin on [0,1]'],
  [[1, -2], [2, 1], 'not-your-penguin', 'there is no penguin on [1,-2]'],
  [[0, 0], [0, 0], 'not-a-straight-line', 'the penguin must leave [0,0]'],
  [[0, 0], [0, 1], 'not-a-straight-line', '[0,0] to [0,1] is not a straight line'],
  [[0, 0], [1, 0], 'hole', '[1,0] is a hole'],
  [[0, 0], [2, 0], 'occupied', '[2,0] is taken by a white penguin'],
  [[4, 1], [6, 1], 'off-board', '[6,1] is off the board'],
  [[0, 0], [4, 0], 'blocked', 'blocked at [2,0] by a white penguin'],
  [[0, 0], [3, 1], 'blocked', 'blocked at [1,0] by a hole'],
])('%j to %j is refused as %s', (from, to, code, message) => {
  expect(fish.whyNotMove(state, [from, to])).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
  expect(errorOf(() => fish.applyMove(state, [from, to])).code).toBe(code);
});

test('only a stuck player may skip', () => {
  expect(errorOf(() => fish.applyMove(state, false)).code).toBe('must-move');
  const stuck = stateOf(state.board, [[0, 0]], [[2, 0]]);
  expect(fish.applyMove(stuck, false).players).toEqual(stuck.players.toReversed());
});

test('reach starts from a tile', () => {
  expect(errorOf(() => fish.reachableFrom(state, [-2, 1])).code).toBe('off-board');
  expect(errorOf(() => fish.reachableFrom(state, [1, 0])).code).toBe('hole');
  expect(errorOf(() => fish.straightLine(state.board, [-2, 1], 'South')).code).toBe('hole');
});

test('a move is listed exactly when nothing speaks against it', () => {
  fc.assert(fc.property(arbitraryState(), (state) => {
    const tiles = allPositions(boardSize(state.board));
    const moves = tiles.flatMap((from) => tiles.map((to) => [from, to]));
    expect(fish.legalMoves(state)).toEqual(moves.filter((move) => !fish.whyNotMove(state, move)));
  }));
});

test('a whole game ends, and conserves the fish', () => {
  const total = ({ board, players }) =>
    sum([...board.flat(), ...players.map(({ score }) => score)]);
  fc.assert(fc.property(arbitraryState(), fc.infiniteStream(fc.nat()), (start, choices) => {
    let now = start;
    while (!fish.isGameOver(now)) {
      const moves = fish.legalMoves(now);
      const move = moves[choices.next().value % moves.length];
      now = fish.applyMove(now, move ?? false);
      expect(total(now)).toBe(total(start));
    }
    expect(fish.parseState(now).ok).toBe(true);
  }));
});

test('reach is symmetric, and is a straight line on the drawing, so never round an edge', () => {
  fc.assert(fc.property(arbitraryState(), (state) => {
    for (const from of fish.legalPlacements(state)) {
      for (const to of fish.reachableFrom(state, from)) {
        expect(named(fish.reachableFrom(state, to))).toContain(from.join());
        const across = to[1] + (to[0] % 2) / 2 - from[1] - (from[0] % 2) / 2;
        expect([0, Math.abs(to[0] - from[0]) / 2]).toContain(Math.abs(across));
        expect(state.board[to[0]][to[1]]).toBeGreaterThan(0);
      }
    }
  }));
});

test('[0,0] is like any other cell: shifting the game shifts its moves', () => {
  const shift = ([row, column]) => [row + 2, column + 1];
  fc.assert(fc.property(arbitraryState(), (state) => {
    const shifted = {
      players: state.players.map((player) => ({ ...player, places: player.places.map(shift) })),
      board: [[], [], ...state.board.map((row) => [0, ...row])],
    };
    expect(fish.legalMoves(shifted)).toEqual(fish.legalMoves(state).map((move) => move.map(shift)));
    expect(fish.legalPlacements(shifted)).toEqual(fish.legalPlacements(state).map(shift));
  }));
});

test('the tie-break is a total order, by from-row, from-column, to-row and to-column', () => {
  const position = fc.tuple(fc.nat(2), fc.nat(2));
  const move = fc.tuple(position, position);
  const digits = (move) => Number(move.flat().join(''));
  fc.assert(
    fc.property(move, move, (a, b) => {
      expect(Math.sign(fish.compareMoves(a, b))).toBe(Math.sign(digits(a) - digits(b)));
    }),
    { numRuns: 2000 },
  );
});
