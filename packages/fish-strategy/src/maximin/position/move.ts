import type { Tile } from './grid.js';

/**
 * A move of the mover, packed as its destination and its direction. The penguin that makes it is
 * the first one behind the destination. Packed moves sort by destination.
 */
export type PackedMove = number;

export function packMove(to: Tile, direction: number): PackedMove {
  return (to << 3) | direction;
}

export function destinationOf(move: PackedMove): Tile {
  return move >> 3;
}

export function directionOf(move: PackedMove): number {
  return move & 7;
}
