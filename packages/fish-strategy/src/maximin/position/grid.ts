import type { BoardSize, Position } from '@proj/fish-core';

/** Tiles are numbered in reading order, so the tie-break compares plain numbers. */
export type Tile = number;

/** No tile, no penguin, no move. */
export const NONE = -1;

/** Directions are numbered 0 to 5, in direction order. */
export const DIRECTION_COUNT = 6;

export function positionOf(tile: Tile, { columns }: BoardSize): Position {
  return [Math.floor(tile / columns), tile % columns];
}

export function opposite(direction: number): number {
  return direction < 3 ? direction + 3 : direction - 3;
}

/**
 * The neighbour of each tile, at `tile * DIRECTION_COUNT + direction`. A step off the board leads
 * to a sentinel tile that is never free, so that no loop needs a bounds check.
 */
export function neighbourTable({ rows, columns }: BoardSize): Int16Array {
  const outside = rows * columns;
  const table = new Int16Array(outside * DIRECTION_COUNT);
  for (let row = 0, tile = 0, at = 0; row < rows; row++) {
    const shift = row & 1;
    for (let column = 0; column < columns; column++, tile++) {
      const hasEast = column + shift < columns;
      const hasWest = column + shift > 0;
      const hasAbove = row > 0;
      const hasBelow = row + 1 < rows;
      table[at++] = row > 1 ? tile - 2 * columns : outside;
      table[at++] = hasAbove && hasEast ? tile - columns + shift : outside;
      table[at++] = hasBelow && hasEast ? tile + columns + shift : outside;
      table[at++] = row + 2 < rows ? tile + 2 * columns : outside;
      table[at++] = hasBelow && hasWest ? tile + columns + shift - 1 : outside;
      table[at++] = hasAbove && hasWest ? tile - columns + shift - 1 : outside;
    }
  }
  return table;
}
