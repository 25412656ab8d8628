import type { Path } from '@proj/common';
import { raise, requireWhole } from '@proj/common/fish';
import { MAX_FISH, MAX_TILES } from './limits.js';
import { type Direction, formatPosition, neighbour, type Position } from './position.js';

/** Rows of fish counts, 1 to 5, with 0 for a hole. A short row ends in holes. */
export type Board = readonly (readonly number[])[];

/** The size of a rectangular board. */
export interface BoardSize {
  /** How many rows it has. */
  readonly rows: number;
  /** How many tiles a row has, holes included. */
  readonly columns: number;
}

export const HOLE = 0;

/**
 * Returns a full board with the same number of fish, from 1 to 5, on every tile. Throws a
 * `FishError` if a number is out of range, or the board has more than `MAX_TILES`.
 */
export function uniformBoard(options: BoardSize & { readonly fish: number }): Board {
  requireDimensions(options);
  requireWhole('fish', options.fish, 1, MAX_FISH);
  return fillBoard(options, () => options.fish);
}

/** Returns the size of the board once it is padded to a rectangle. */
export function boardSize(board: readonly (readonly unknown[])[]): BoardSize {
  let columns = 0;
  for (let row = 0; row < board.length; row++) {
    const tiles: unknown = board[row];
    if (!Array.isArray(tiles)) raise('wrong-shape', 'expected a row of tiles', ['board', row]);
    columns = Math.max(columns, tiles.length);
  }
  return { rows: board.length, columns };
}

/** Returns the fish on a tile: 0 for a hole, or for a position off the board. */
export function fishAt(board: Board, [row, column]: Position): number {
  return board[row]?.[column] ?? HOLE;
}

export function fishOn(board: Board, tiles: readonly Position[]): number {
  return tiles.reduce((total, tile) => total + fishAt(board, tile), 0);
}

/**
 * Returns the tiles in one direction from a tile, nearest first, up to the first hole or the edge.
 * Penguins play no part. Throws a `FishError` if there is no tile at `from`.
 */
export function straightLine(board: Board, from: Position, direction: Direction): Position[] {
  if (fishAt(board, from) === HOLE) raise('hole', `there is no tile at ${formatPosition(from)}`);
  return walk(from, direction, (position) => fishAt(board, position) !== HOLE);
}

export function walk(
  from: Position,
  direction: Direction,
  isOpen: (position: Position) => boolean,
): Position[] {
  const line: Position[] = [];
  for (let at = neighbour(from, direction); isOpen(at); at = neighbour(at, direction)) {
    line.push(at);
  }
  return line;
}

/** Every position of the rectangle, holes included, in reading order. */
export function allPositions({ rows, columns }: BoardSize): Position[] {
  return Array.from(
    { length: rows * columns },
    (_, index) => [Math.floor(index / columns), index % columns],
  );
}

export function fillBoard(
  { rows, columns }: BoardSize,
  fishFor: (position: Position) => number,
): number[][] {
  return Array.from(
    { length: rows },
    (_, row) => Array.from({ length: columns }, (_, column) => fishFor([row, column])),
  );
}

/** A rectangular copy that shares nothing with the original. */
export function padBoard(board: Board): number[][] {
  const { columns } = boardSize(board);
  return board.map((row) => {
    const padded = row.slice();
    while (padded.length < columns) padded.push(HOLE);
    return padded;
  });
}

export function requireDimensions(size: BoardSize): void {
  requireWhole('rows', size.rows, 1, MAX_TILES);
  requireWhole('columns', size.columns, 1, MAX_TILES);
  requireWithinLimit(size);
}

export function requireWithinLimit({ rows, columns }: BoardSize, path: Path = []): void {
  // Empty rows take memory too, so each counts as one tile.
  if (rows * Math.max(columns, 1) <= MAX_TILES) return;
  raise('past-limit', `a board of ${rows} by ${columns} is past the limit of 10,000 tiles`, path);
}
