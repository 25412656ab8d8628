import { FishError, gameTree, legalMoves, uniformBoard } from '@proj/fish-core';
import { arbitraryState } from '@proj/fish-core/arbitraries';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import positions from '../fixtures/positions.json';
import { plainMaximin } from '../test/plain-maximin.js';
import { maximin } from './index.js';

describe.each(positions)('known position %# ($kind)', ({ state, perft, answers }) => {
  test('has its perft counts', () => {
    const count = (tree, turns) =>
      turns === 0
        ? 1
        : tree.mapSuccessors((next) => count(next, turns - 1)).reduce((a, b) => a + b, 0) || 1;
    expect([1, 2, 3].map((turns) => count(gameTree(state), turns))).toEqual(perft);
  });

  test('has its move and gain at every depth', () => {
    for (const { depth, move, gain } of answers) {
      expect(maximin(state, { depth })).toEqual({ kind: 'move', move, gain });
    }
  });
});

/** The greatest depth at which the plain search stays quick, judged by the moves at the root. */
function affordableDepth(state) {
  const branching = state.players.map((_, seat) => {
    const players = [...state.players.slice(seat), ...state.players.slice(0, seat)];
    return Math.max(1.7, legalMoves({ ...state, players }).length);
  });
  const round = branching.reduce((a, b) => a * b);
  return 1 + Math.max(0, Math.floor(Math.log(4000 / branching[0]) / Math.log(round)));
}

/** The same game at the bottom right of a board of this size, where the highest bits are. */
function inCorner({ board, players }, rows, columns) {
  const down = (rows - board.length) & ~1;
  const right = columns - Math.max(...board.map((row) => row.length));
  const shift = ([row, column]) => [row + down, column + right];
  return {
    players: players.map((player) => ({ ...player, places: player.places.map(shift) })),
    board: Array.from(
      { length: rows },
      (_, row) =>
        Array.from({ length: columns }, (_, column) => board[row - down]?.[column - right] ?? 0),
    ),
  };
}

describe('maximin equals plain maximin over the game tree', () => {
  const agrees = (state) => {
    const depth = affordableDepth(state);
    expect(maximin(state, { depth })).toEqual(plainMaximin(state, depth));
  };

  test.each([1, 2, 3, 4])('for %i players on small boards', (count) => {
    const states = arbitraryState({ rows: [2, 6], columns: [2, 4], players: [count, count] });
    fc.assert(fc.property(states, agrees));
  });

  test.each([[31, 1], [8, 4], [11, 3], [21, 3], [8, 8], [13, 5], [12, 9]])(
    'on boards of %i by %i, around 32 and 64 tiles',
    (rows, columns) => {
      const whole = arbitraryState({
        rows: [rows, rows],
        columns: [columns, columns],
        penguins: [1, 2],
      });
      const corner = arbitraryState({ rows: [3, 6], columns: [1, Math.min(3, columns)] }).map((
        state,
      ) => inCorner(state, rows, columns));
      fc.assert(fc.property(fc.oneof(whole, corner), agrees), { numRuns: 40 });
    },
  );
});

test('the answer does not depend on the order of places', () => {
  const states = arbitraryState({ rows: [4, 7], columns: [3, 5], penguins: [2, 4] });
  fc.assert(fc.property(states, fc.integer({ min: 1, max: 3 }), (state, depth) => {
    const players = state.players.map((player) => ({
      ...player,
      places: player.places.toReversed(),
    }));
    expect(maximin({ ...state, players }, { depth })).toEqual(maximin(state, { depth }));
  }));
});

test('the state is not changed, and shares nothing with the answer', () => {
  const { state } = positions[0];
  const before = structuredClone(state);
  const { move } = maximin(state, { depth: 4 });
  expect(state).toEqual(before);
  expect(state.players[0].places).not.toContain(move[0]);
});

test('the largest board is searched to its last tile', () => {
  const board = structuredClone(uniformBoard({ rows: 100, columns: 100, fish: 1 }));
  board[99][99] = 5;
  const players = [
    { color: 'red', score: 0, places: [[1, 99]] },
    { color: 'white', score: 0, places: [[0, 0]] },
  ];
  expect(maximin({ board, players }, { depth: 2 })).toEqual({
    kind: 'move',
    move: [[1, 99], [99, 99]],
    gain: 6,
  });
});

test('with no players there is no move', () => {
  expect(maximin({ players: [], board: [[1]] }, { depth: 1 })).toEqual({ kind: 'stuck' });
});

test('a search stops when told to, and gives no guess', () => {
  let asked = 0;
  const result = maximin(positions[0].state, { depth: 64, shouldStop: () => ++asked > 20 });
  expect([result, asked]).toEqual([{ kind: 'stopped' }, 21]);
});

test.each([0, -1, 1.5, 65, NaN])('depth %d is a misuse', (depth) => {
  expect(() => maximin(positions[0].state, { depth })).toThrow(FishError);
});
