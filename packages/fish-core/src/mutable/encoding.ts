// A move is 31 bits: the tile that it starts from, the tile that it goes to, and its direction. A
// placement starts from `NO_TILE`.

/** A place on the board, as `Grid` numbers them. The largest board needs 14 bits. */
export type Tile = number;
export type EncodedMove = number;

export const NO_TILE: Tile = 0;

/** The move of a stuck player. */
export const PASS: number = 0;

const DIRECTION_BITS = 3;
const TILE_BITS = 14;

export function encodeMove(from: Tile, to: Tile, direction: number): EncodedMove {
  return (from << TILE_BITS | to) << DIRECTION_BITS | direction;
}

/** The same move, with `offset` added to the tile that it goes to. */
export function extended(move: EncodedMove, offset: number): EncodedMove {
  return move + (offset << DIRECTION_BITS) | 0;
}

export function originOf(move: EncodedMove): Tile {
  return move >>> TILE_BITS + DIRECTION_BITS;
}

export function targetOf(move: EncodedMove): Tile {
  return move >> DIRECTION_BITS & (1 << TILE_BITS) - 1;
}

export function directionOf(move: EncodedMove): number {
  return move & (1 << DIRECTION_BITS) - 1;
}
