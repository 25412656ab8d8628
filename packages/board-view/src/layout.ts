import type { BoardSize, Position } from '@proj/fish-core';
import type { Frame, Heading } from '@proj/ui';

/** The part of a board that is drawn. */
export interface Patch extends BoardSize {
  readonly top: number;
  readonly left: number;
}

/** From the centre of a cell to a corner, and to its flat top. */
const RADIUS = 50;
const HALF_HEIGHT = 43.3;
const MARGIN = 22;

export function isInPatch({ top, left, rows, columns }: Patch, [row, column]: Position): boolean {
  return row >= top && row < top + rows && column >= left && column < left + columns;
}

export function positionsIn({ top, left, rows, columns }: Patch): Position[] {
  return Array.from(
    { length: rows * columns },
    (_, index) => [top + Math.floor(index / columns), left + index % columns],
  );
}

export function centreOf([row, column]: Position): [x: number, y: number] {
  return [RADIUS * (1 + 3 * column + 1.5 * (row % 2)), HALF_HEIGHT * (1 + row)];
}

/** The SVG `viewBox` of a patch of a board. A tiny one gets water around it, and not giant tiles. */
export function frameOf({ top, left, rows, columns }: Patch): Frame {
  const ownWidth = RADIUS * (3 * columns + (rows > 1 ? 0.5 : -1));
  const width = Math.max(ownWidth + 2 * MARGIN, 10 * RADIUS);
  const height = HALF_HEIGHT * (rows + 1) + 2 * MARGIN;
  return [3 * RADIUS * left + (ownWidth - width) / 2, HALF_HEIGHT * top - MARGIN, width, height];
}

/** Where an arrow key leads, best first. Sideways it zig-zags, so that every tile can be reached. */
export function stepsFrom([row, column]: Position, [right, down]: Heading): Position[] {
  if (down !== 0) return [[row + 2 * down, column], [row + down, column]];
  const isOdd = row % 2 === 1;
  const next = column + (right > 0 ? Number(isOdd) : -Number(!isOdd));
  return [[row + (isOdd ? -1 : 1), next], [row - 1, next], [row, column + right]];
}
