import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../test/helpers.js';
import { boardSize, fishAt, randomBoard, straightLine, uniformBoard } from './index.js';

test('a uniform board has the same fish everywhere', () => {
  expect(uniformBoard({ rows: 2, columns: 3, fish: 4 })).toEqual([[4, 4, 4], [4, 4, 4]]);
});

test.each([
  [{ rows: 0, columns: 3, fish: 1 }, 'out-of-range'],
  [{ rows: 2, columns: 1.5, fish: 1 }, 'out-of-range'],
  [{ rows: 2, columns: 3, fish: 6 }, 'out-of-range'],
  [{ rows: 101, columns: 100, fish: 1 }, 'past-limit'],
])('a uniform board of %j is refused', (options, code) => {
  expect(errorOf(() => uniformBoard(options)).code).toBe(code);
});

test('a ragged board is as wide as its longest row, and its short rows end in holes', () => {
  const board = [[1], [], [2, 3, 4]];
  expect(boardSize(board)).toEqual({ rows: 3, columns: 3 });
  expect([fishAt(board, [0, 2]), fishAt(board, [2, 2]), fishAt(board, [-1, 0])]).toEqual([0, 4, 0]);
});

test('a straight line stops at a hole or the edge', () => {
  const board = [[1, 1], [1, 1], [1, 1], [1, 0], [1, 1, 1]];
  expect(straightLine(board, [0, 0], 'SouthEast')).toEqual([[1, 0], [2, 1]]);
  expect(straightLine(board, [0, 0], 'South')).toEqual([[2, 0], [4, 0]]);
  expect(straightLine(board, [0, 0], 'SouthWest')).toEqual([]);
});

describe('a random board', () => {
  const size = { rows: 4, columns: 5 };

  test('has exactly its holes and at least its one-fish tiles', () => {
    fc.assert(fc.property(fc.nat(), fc.nat(10), fc.nat(10), (seed, holes, minOneFishTiles) => {
      const tiles = randomBoard({ ...size, seed, holes, minOneFishTiles, maxFish: 3 }).flat();
      expect(tiles).toHaveLength(20);
      expect(tiles.filter((fish) => fish === 0)).toHaveLength(holes);
      expect(tiles.filter((fish) => fish === 1).length).toBeGreaterThanOrEqual(minOneFishTiles);
      expect(Math.max(...tiles)).toBeLessThanOrEqual(3);
    }));
  });

  test('puts holes where it is told to', () => {
    const board = randomBoard({ ...size, seed: 1, holes: [[0, 0], [3, 4], [0, 0]] });
    expect(board.flat().flatMap((fish, index) => (fish === 0 ? [index] : []))).toEqual([0, 19]);
  });

  test('depends on its seed and on nothing else', () => {
    expect(randomBoard({ rows: 2, columns: 4, seed: 7, holes: 1 }).join(' ')).toMatchInlineSnapshot(
      `"1,5,1,1 1,5,0,1"`,
    );
    expect(randomBoard({ ...size, seed: 7 })).not.toEqual(randomBoard({ ...size, seed: 8 }));
  });

  test.each([
    [{ holes: 21 }, 'holes: expected a whole number from 0 to 20, got 21'],
    [{ holes: [[4, 0]] }, 'holes[0]: [4,0] is off the board'],
    [{ holes: 5, minOneFishTiles: 16 }, 'minOneFishTiles: expected a whole number from 0 to 15'],
    [{ seed: 0.5 }, 'seed: expected a whole number'],
  ])('cannot have %j', (options, message) => {
    expect(errorOf(() => randomBoard({ ...size, seed: 1, ...options })).message).toContain(message);
  });
});
