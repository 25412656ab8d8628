import { DIRECTIONS, neighbour } from '@proj/fish-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberingOf } from './numbering.js';

function tilesOf(rows, columns) {
  return Array.from(
    { length: rows * columns },
    (_, at) => [Math.floor(at / columns), at % columns],
  );
}

test.each([[15, 4, true], [8, 8, true], [16, 4, true], [9, 8, false]])(
  'a full board of %i by %i fits a bitboard: %s',
  (rows, columns, fits) => {
    expect(numberingOf({ rows, columns }, tilesOf(rows, columns)).fitsBitboard).toBe(fits);
  },
);

test('each tile has a cell of its own, and a step in one direction always adds the same', () => {
  const side = fc.integer({ min: 1, max: 12 });
  fc.assert(fc.property(side, side, fc.integer({ min: 2, max: 200 }), (rows, columns, gap) => {
    const tiles = tilesOf(rows, columns).filter((_, at) => at % gap !== 1);
    const numbering = numberingOf({ rows, columns }, tiles);
    const cells = tiles.map((tile) => numbering.cellAt(...tile));
    expect(new Set(cells).size).toBe(tiles.length);
    expect(Math.min(...cells)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...cells)).toBeLessThan(numbering.size);
    expect(tiles.map((tile) => DIRECTIONS.map((way) => numbering.cellAt(...neighbour(tile, way)))))
      .toEqual(cells.map((cell) => numbering.steps.map((step) => (cell + step) % numbering.size)));
  }));
});
