import {
  directionOf,
  type EncodedMove,
  encodeMove,
  extended,
  PASS,
  targetOf,
  type Tile,
} from './encoding.js';
import type { Grid } from './grid.js';
import type { Side } from './side.js';

const NORTH = 0;
const NORTH_EAST = 1;
const SOUTH_EAST = 2;
const SOUTH = 3;
const SOUTH_WEST = 4;
const NORTH_WEST = 5;

/** Which tiles a penguin could move to, and the moves that this allows. */
export class FreeTiles {
  /** 1 for a free tile. There is a margin at each end, for steps off the top and the bottom. */
  private readonly flags: Uint8Array;
  private readonly margin: number;
  private readonly south: number;
  private readonly southEast: number;
  private readonly southWest: number;
  /** What a step adds, in direction order. */
  private readonly offsets: Int32Array;

  constructor({ length, south, southEast, southWest }: Grid) {
    this.margin = this.south = south;
    this.southEast = southEast;
    this.southWest = southWest;
    this.offsets = Int32Array.of(-south, -southWest, southEast, south, southWest, -southEast);
    this.flags = new Uint8Array(length + 2 * this.margin);
  }

  has(tile: Tile): boolean {
    return this.flags[this.margin + tile] === 1;
  }

  add(tile: Tile): void {
    this.flags[this.margin + tile] = 1;
  }

  delete(tile: Tile): void {
    this.flags[this.margin + tile] = 0;
  }

  /** Writes the slides of one player, and returns their number. */
  generateSlides(side: Side, into: Int32Array): number {
    const { flags, margin, offsets, south, southEast, southWest } = this;
    let count = 0;
    for (let penguin = 0; penguin < side.count; penguin++) {
      const from = side.penguin(penguin);
      const at = margin + from;
      const stay = encodeMove(from, from, 0);
      count = append(into, count, extended(stay | NORTH, -south), flags[at - south]);
      count = append(into, count, extended(stay | NORTH_EAST, -southWest), flags[at - southWest]);
      count = append(into, count, extended(stay | SOUTH_EAST, southEast), flags[at + southEast]);
      count = append(into, count, extended(stay | SOUTH, south), flags[at + south]);
      count = append(into, count, extended(stay | SOUTH_WEST, southWest), flags[at + southWest]);
      count = append(into, count, extended(stay | NORTH_WEST, -southEast), flags[at - southEast]);
    }
    // The list is its own queue: each slide is tried again, one tile longer.
    for (let index = 0; index < count; index++) {
      const move = into[index] ?? PASS;
      const offset = offsets[directionOf(move)] ?? 0;
      count = append(into, count, extended(move, offset), flags[margin + targetOf(move) + offset]);
    }
    return count;
  }

  canSlide(side: Side): boolean {
    const { south, southEast, southWest } = this;
    for (let penguin = 0; penguin < side.count; penguin++) {
      const from = side.penguin(penguin);
      const exits = this.exits(from, south) + this.exits(from, southEast)
        + this.exits(from, southWest);
      if (exits > 0) return true;
    }
    return false;
  }

  /** How many of two opposite neighbours are free. */
  private exits(tile: Tile, offset: number): number {
    const at = this.margin + tile;
    return (this.flags[at - offset] ?? 0) + (this.flags[at + offset] ?? 0);
  }
}

/**
 * Returns the new count. Whether a tile is free is too random for the processor to predict, so this
 * does not branch on it: the move is written in any case, and is kept only if the count goes up.
 */
function append(into: Int32Array, count: number, move: EncodedMove, isFree = 0): number {
  into[count] = move;
  return count + isFree | 0;
}
