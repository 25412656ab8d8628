import { type Cell, DIRECTION_COUNT, type Grid } from './grid.js';

/** Which tiles are free: neither melted nor under a penguin. */
export class Occupancy {
  /** One bit for each cell. */
  readonly free: Int32Array;
  /** For each tile, free or not, one bit for each direction in which its neighbour is free. */
  readonly exits: Uint8Array;
  private readonly neighbours: Uint16Array;

  constructor({ wall, fish, neighbours }: Grid) {
    this.free = new Int32Array(Math.max(2, (wall >> 5) + 1));
    this.exits = new Uint8Array(wall + 1);
    this.neighbours = neighbours;
    for (let cell = 0; cell < wall; cell++) if (fish[cell] > 0) this.flip(cell);
  }

  isFree(cell: Cell): boolean {
    return (this.free[cell >> 5] & (1 << cell)) !== 0;
  }

  /** Makes a free tile taken, or a taken tile free. */
  flip(cell: Cell): void {
    const { exits, neighbours } = this;
    const first = cell * DIRECTION_COUNT;
    this.free[cell >> 5] ^= 1 << cell;
    // Each neighbour sees this tile in the opposite direction.
    exits[neighbours[first]] ^= 8;
    exits[neighbours[first + 1]] ^= 16;
    exits[neighbours[first + 2]] ^= 32;
    exits[neighbours[first + 3]] ^= 1;
    exits[neighbours[first + 4]] ^= 2;
    exits[neighbours[first + 5]] ^= 4;
  }
}
