import { type Board, boardSize, type Position } from '@proj/fish-core';
import { countBits } from './bits.js';
import { type Numbering, numberingOf } from './numbering.js';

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

/** The board as cells, with their fish and their neighbours. */
export class Grid {
  readonly numbering: Numbering;
  /** A sentinel cell that stands for all that is off the board. It is also the count of cells. */
  readonly wall: Cell;
  /** The fish that each cell started with. */
  readonly fish: Uint8Array;
  /** At `cell * 6 + direction`, the next tile that way, or the wall. */
  readonly neighbours: Uint16Array;
  readonly tileCount: number;
  readonly meanFish: number;
  private readonly positions: Position[];

  constructor(board: Board) {
    const tiles = tilesOf(board);
    this.numbering = numberingOf(boardSize(board), tiles);
    this.wall = this.numbering.size;
    this.tileCount = tiles.length;
    this.fish = new Uint8Array(this.wall + 1);
    this.neighbours = new Uint16Array((this.wall + 1) * DIRECTION_COUNT).fill(this.wall);
    this.positions = new Array<Position>(this.wall);

    let allFish = 0;
    for (const tile of tiles) {
      const [row, column] = tile;
      const cell = this.cellAt(row, column);
      this.positions[cell] = tile;
      allFish += this.fish[cell] = board[row][column];
      this.link(board, cell, 0, row - 2, column);
      this.link(board, cell, 1, row - 1, column + (row & 1));
      this.link(board, cell, 5, row - 1, column + (row & 1) - 1);
    }
    this.meanFish = Math.max(1, allFish / Math.max(1, tiles.length));
  }

  cellAt(row: number, column: number): Cell {
    return this.numbering.cellAt(row, column);
  }

  positionOf(cell: Cell): Position {
    return [...this.positions[cell]];
  }

  private link(board: Board, cell: Cell, direction: number, row: number, column: number): void {
    if (row < 0 || column < 0 || column >= board[row].length || board[row][column] === 0) return;
    const other = this.cellAt(row, column);
    this.neighbours[cell * DIRECTION_COUNT + direction] = other;
    this.neighbours[other * DIRECTION_COUNT + (direction + 3) % DIRECTION_COUNT] = cell;
  }
}

function tilesOf(board: Board): Position[] {
  const tiles: Position[] = [];
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[row].length; column++) {
      if (board[row][column] > 0) tiles.push([row, column]);
    }
  }
  return tiles;
}
