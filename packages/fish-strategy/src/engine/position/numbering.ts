import type { BoardSize, Position } from '@proj/fish-core';

const BITBOARD_CELLS = 64;

/** A bitboard turns by less than one of its two words. */
const WORD = 32;

/** Gives each tile a cell, so that a step in one direction always adds the same, modulo `size`. */
export class Numbering {
  /** `south` and `southEast` are what a step in those directions adds. */
  constructor(readonly size: number, readonly south: number, readonly southEast: number) {}

  get fitsBitboard(): boolean {
    return this.size === BITBOARD_CELLS && this.steps.every((step) => step % WORD !== 0);
  }

  /** What a step adds, clockwise from north. */
  get steps(): number[] {
    const { size, south, southEast } = this;
    return [-south, southEast - south, southEast, south, south - southEast, -southEast]
      .map((step) => ((step % size) + size) % size);
  }

  cellAt(row: number, column: number): number {
    const { size, south, southEast } = this;
    const line = 2 * column + (row & 1);
    const cell = (southEast * line + south * ((row - line) >> 1)) % size;
    return cell < 0 ? cell + size : cell;
  }
}

/**
 * Numbers the board within 64 cells if it can. The plain way, down each vertical line of hexagons,
 * needs an odd height and so wastes a row of an even one. Steps that wrap around waste nothing.
 */
export function numberingOf({ rows, columns }: BoardSize, tiles: readonly Position[]): Numbering {
  const plain = new Numbering((rows | 1) * columns, 1, (rows >> 1) + 1);
  if (tiles.length > BITBOARD_CELLS) return plain;

  const takenIn = new Int32Array(BITBOARD_CELLS);
  for (let south = 1, attempt = 1; south < WORD; south++) {
    for (let southEast = 1; southEast < BITBOARD_CELLS; southEast++, attempt++) {
      const numbering = new Numbering(BITBOARD_CELLS, south, southEast);
      const isOneToOne = tiles.every(([row, column]) => {
        const cell = numbering.cellAt(row, column);
        const isNew = takenIn[cell] !== attempt;
        takenIn[cell] = attempt;
        return isNew;
      });
      if (isOneToOne && numbering.fitsBitboard) return numbering;
    }
  }
  return plain;
}
