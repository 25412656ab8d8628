import type { BoardSize } from '../board.js';
import type { Position } from '../position.js';
import type { Tile } from './encoding.js';

/**
 * Numbers the places of a board in reading order, from 1, leaving out one number after every even
 * row. A step in a direction then always adds the same offset, and a step off either side of the
 * board lands on a number that was left out.
 */
export class Grid {
  /** The length of an array that has an entry for every `Tile`. */
  readonly length: number;
  // What a step adds. The other three directions subtract the same.
  readonly south: number;
  readonly southEast: number;
  readonly southWest: number;

  constructor(readonly size: BoardSize) {
    const { rows, columns } = size;
    this.southWest = columns;
    this.southEast = columns + 1;
    this.south = this.southWest + this.southEast;
    this.length = this.tileAt([rows, 0]);
  }

  tileAt([row, column]: Position): Tile {
    return 1 + row * this.size.columns + Math.ceil(row / 2) + column;
  }

  /** It is `undefined` for a number that is no place on the board. */
  positionOf(tile: Tile): Position | undefined {
    const { columns } = this.size;
    const [row, column] = [2 * Math.floor((tile - 1) / this.south), (tile - 1) % this.south];
    if (tile < 1 || tile >= this.length || column === columns) return undefined;
    return column < columns ? [row, column] : [row + 1, column - columns - 1];
  }

  /** A bound on the moves of one penguin: the lengths of the three lines that it stands on. */
  mostSlides(): number {
    const { rows, columns } = this.size;
    return Math.ceil(rows / 2) + 2 * Math.min(rows, 2 * columns);
  }
}
