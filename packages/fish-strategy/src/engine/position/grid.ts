import { type Board, boardSize, type Position } from '@proj/fish-core';
import { countBits } from './bits.js';

/** The number of a tile or hole in a `Grid`, like a square in a chess engine. */
export type Cell = number;

export const DIRECTION_COUNT = 6;

/** For each set of directions, as six bits in clockwise order: how many it holds. */
export const EXIT_COUNT = Uint8Array.from({ length: 64 }, (_, exits) => countBits(exits));

/**
 * For each such set: how many runs of adjacent directions it has. A tile whose exits form two or
 * more runs may be an articulation point, whose loss splits its region.
 */
export const ARC_COUNT = Uint8Array.from(
  { length: 64 },
  (_, exits) => countBits(exits & ~((exits << 1) | (exits >> 5))),
);

/**
 * Numbers the tiles as cells, down each vertical line of hexagons and then from left to right.
 * With the height rounded up to an odd number, a step in one direction always adds the same amount.
 */
export class Grid {
  /** A sentinel cell that stands for all that is off the board. It is also the count of cells. */
  readonly wall: Cell;
  /** The fish that each cell started with. */
  readonly fish: Uint8Array;
  /** At `cell * 6 + direction`, the next tile that way, or the wall. */
  readonly neighbours: Uint16Array;
  /** What a step adds to a cell, clockwise from north. */
  readonly steps: readonly number[];
  readonly tileCount: number = 0;
  readonly meanFish: number;
  private readonly height: number;

  constructor(board: Board) {
    const { rows, columns } = boardSize(board);
    const half = rows >> 1;
    this.height = rows | 1;
    this.wall = this.height * columns;
    this.steps = [-1, half, half + 1, 1, -half, -half - 1];
    this.fish = new Uint8Array(this.wall + 1);
    this.neighbours = new Uint16Array((this.wall + 1) * DIRECTION_COUNT).fill(this.wall);

    let allFish = 0;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < board[row].length; column++) {
        if (board[row][column] === 0) continue;
        const cell = this.cellAt(row, column);
        allFish += this.fish[cell] = board[row][column];
        this.tileCount++;
        if (row > 1) this.link(cell, 0);
        if (row > 0 && column + (row & 1) < columns) this.link(cell, 1);
        if (row > 0 && column + (row & 1) > 0) this.link(cell, 5);
      }
    }
    this.meanFish = allFish / Math.max(1, this.tileCount);
  }

  cellAt(row: number, column: number): Cell {
    return ((2 * column + (row & 1)) * this.height + row) >> 1;
  }

  positionOf(cell: Cell): Position {
    return [(2 * cell) % this.height, Math.floor(cell / this.height)];
  }

  private link(cell: Cell, direction: number): void {
    const other = cell + this.steps[direction];
    if (this.fish[other] === 0) return;
    this.neighbours[cell * DIRECTION_COUNT + direction] = other;
    this.neighbours[other * DIRECTION_COUNT + (direction + 3) % DIRECTION_COUNT] = cell;
  }
}
