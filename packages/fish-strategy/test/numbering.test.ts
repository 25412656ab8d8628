import { DIRECTIONS, neighbour } from '@proj/fish-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../scripts/inspector.js';

/** Every `gap`th place is a hole. */
function numberingOf(rows, columns, gap = Infinity) {
  const board = Array.from(
    { length: rows },
    (_, row) => Array.from({ length: columns }, (_, at) => +((row * columns + at + 1) % gap !== 0)),
  );
  const state = { board, players: [{ color: 'red', score: 0, places: [] }] };
  return inspect(state, {}, (inspector) => ({
    ...inspector.numbering(),
    cells: board.map((tiles, row) =>
      tiles.map((fish, column) => fish > 0 ? inspector.cellOf([row, column]) : undefined)
    ),
  }));
}

test.each([[15, 4, 64], [8, 8, 64], [16, 4, 64], [9, 8, 128], [11, 11, 128], [12, 11, 0]])(
  'a full board of %i by %i has bitboards of %i bits',
  (rows, columns, bits) => {
    expect(numberingOf(rows, columns).bits).toBe(bits);
  },
);

test('each tile has a cell of its own, and a step in one direction always adds the same', () => {
  const side = fc.integer({ min: 1, max: 12 });
  fc.assert(fc.property(side, side, fc.integer({ min: 2, max: 200 }), (rows, columns, gap) => {
    const { cells, size, steps } = numberingOf(rows, columns, gap);
    const all = cells.flat().filter((cell) => cell !== undefined);
    expect(new Set(all).size).toBe(all.length);
    expect(Math.min(...all)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...all)).toBeLessThan(size);
    const misses = cells.flatMap((tiles, row) =>
      tiles.flatMap((cell, column) =>
        DIRECTIONS.filter((direction, index) => {
          const [nextRow, nextColumn] = neighbour([row, column], direction);
          const next = cells[nextRow]?.[nextColumn];
          return cell !== undefined && next !== undefined
            && (cell + steps[index] - next) % size !== 0;
        })
      )
    );
    expect(misses).toEqual([]);
  }));
});
