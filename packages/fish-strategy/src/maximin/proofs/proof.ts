import { add, type Bitset, clear, has, remove } from '../position/bitset.js';
import { DIRECTION_COUNT, type Tile } from '../position/grid.js';
import { destinationOf, directionOf, type PackedMove } from '../position/move.js';
import { type MaximinPosition, MOVER } from '../position/position.js';

/**
 * What a win relies on. The same win works in every position that meets these conditions, whatever
 * the rest of the board holds.
 *
 * The conditions are sets of tiles, end to end and in line with the position's bitboards:
 * - the relevance zone, whose tiles must be free;
 * - the tiles that the mover must have penguins on;
 * - for each opponent, the forbidden tiles, which it must have no penguin on;
 * - the walls, which must not be free, because they block a line of an opponent.
 */
export class Proof {
  readonly bits: Bitset;
  private readonly position: MaximinPosition;
  private readonly firstWallBit: number;

  constructor(position: MaximinPosition) {
    this.position = position;
    this.bits = new Int32Array(proofLength(position));
    this.firstWallBit = 32 * position.bitboards.length;
  }

  clear(): void {
    clear(this.bits);
  }

  /** Becomes a copy of the proof that starts at `source[at]`. */
  copy(source: Int32Array, at: number): void {
    const { bits } = this;
    for (let word = 0; word < bits.length; word++) bits[word] = source[at + word];
  }

  /** Adds the conditions of the proof that starts at `source[at]` to its own. */
  merge(source: Int32Array, at: number): void {
    const { bits } = this;
    for (let word = 0; word < bits.length; word++) bits[word] |= source[at + word];
  }

  needsFree(tile: Tile): boolean {
    return has(this.bits, tile);
  }

  requireFree(tile: Tile): void {
    add(this.bits, tile);
  }

  needsMoverOn(tile: Tile): boolean {
    return has(this.bits, this.position.penguinBit(MOVER, tile));
  }

  requireMoverOn(tile: Tile): void {
    add(this.bits, this.position.penguinBit(MOVER, tile));
  }

  forbid(seat: number, tile: Tile): void {
    add(this.bits, this.position.penguinBit(seat, tile));
  }

  forbidEveryTile(seat: number): void {
    const { words } = this.position;
    for (let word = 0; word < words; word++) this.bits[(1 + seat) * words + word] = -1;
  }

  allow(seat: number, tile: Tile): void {
    remove(this.bits, this.position.penguinBit(seat, tile));
  }

  /** Requires that a tile is not free. One that was not free at the root never will be. */
  requireWall(tile: Tile): void {
    if (this.position.wasFree[tile] !== 0) add(this.bits, this.firstWallBit + tile);
  }

  /** Drops the condition on a wall, because the move that comes first lands there. */
  dropWall(tile: Tile): void {
    remove(this.bits, this.firstWallBit + tile);
  }

  /** Turns the proof for the position after a move of the mover into one for that before it. */
  prepend(from: Tile, move: PackedMove): void {
    const { position } = this;
    const to = destinationOf(move);
    remove(this.bits, position.penguinBit(MOVER, to));
    this.dropWall(to);
    this.requireMoverOn(from);
    for (let tile = from; tile !== to;) {
      tile = position.neighbours[tile * DIRECTION_COUNT + directionOf(move)];
      this.requireFree(tile);
    }
  }
}

/** The words in a proof. */
export function proofLength({ bitboards, words }: MaximinPosition): number {
  return bitboards.length + words;
}

/** Whether the position meets every condition of the proof that starts at `source[at]`. */
export function holds(source: Int32Array, at: number, position: MaximinPosition): boolean {
  const { bitboards, words } = position;
  let word = 0;
  for (; word < 2 * words; word++) if ((source[at + word] & ~bitboards[word]) !== 0) return false;
  for (; word < bitboards.length; word++) {
    if ((source[at + word] & bitboards[word]) !== 0) return false;
  }
  for (let wall = 0; wall < words; wall++) {
    if ((source[at + word + wall] & bitboards[wall]) !== 0) return false;
  }
  return true;
}

/** Whether the first `words` words of the proof that starts at `source[at]` lie within `set`. */
export function liesWithin(source: Int32Array, at: number, set: Bitset, words: number): boolean {
  for (let word = 0; word < words; word++) if ((source[at + word] & ~set[word]) !== 0) return false;
  return true;
}
