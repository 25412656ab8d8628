import { Board } from './board';
import { NORTH_EAST, SOUTH } from './directions';

/** The number of a tile or hole, like a square in a chess engine. */
export type Cell = i32;

const WORD_CELLS = 64;
const VECTOR_CELLS = 128;

/** Gives each tile a cell, so that a step in one direction always adds the same, modulo `size`. */
export class Numbering {
  /** `south` and `southEast` are what a step in those directions adds. */
  constructor(readonly size: i32, public south: i32, public southEast: i32) {}

  /** Whether a set of cells fits a `u64`. */
  get fitsWord(): bool {
    return this.size === WORD_CELLS;
  }

  /** Whether it fits a `v128`, which turns by less than one of its halves. */
  get fitsVector(): bool {
    return this.size <= VECTOR_CELLS && this.southEast < WORD_CELLS;
  }

  /** What a step adds to the north-east, south-east or south. Their opposites take it away. */
  step(direction: i32): i32 {
    if (direction === SOUTH) return this.south;
    return direction === NORTH_EAST ? this.southEast - this.south : this.southEast;
  }

  cellAt(row: i32, column: i32): Cell {
    const line = 2 * column + (row & 1);
    const cell = (this.southEast * line + this.south * ((row - line) >> 1)) % this.size;
    return cell < 0 ? cell + this.size : cell;
  }
}

/**
 * Numbers the board within 64 cells if it can. The plain way, down each vertical line of hexagons,
 * needs an odd height and so wastes a row of an even one. Steps that wrap around waste nothing.
 */
export function numberingOf(board: Board): Numbering {
  if (board.tiles.length <= WORD_CELLS) {
    const wrapped = new Numbering(WORD_CELLS, 1, 1);
    for (; wrapped.south < WORD_CELLS / 2; wrapped.south++) {
      for (wrapped.southEast = 1; wrapped.southEast < WORD_CELLS; wrapped.southEast++) {
        // Such a step would be its own opposite.
        if (wrapped.southEast % 32 === 0 || wrapped.step(NORTH_EAST) % 32 === 0) continue;
        if (isOneToOne(wrapped, board)) return wrapped;
      }
    }
  }
  return new Numbering((board.rows | 1) * board.columns, 1, (board.rows >> 1) + 1);
}

function isOneToOne(numbering: Numbering, board: Board): bool {
  let taken: u64 = 0;
  for (let index = 0; index < board.tiles.length; index++) {
    const tile = board.tiles[index];
    const bit = u64(1) << numbering.cellAt(tile / board.columns, tile % board.columns);
    if ((taken & bit) !== 0) return false;
    taken |= bit;
  }
  return true;
}
