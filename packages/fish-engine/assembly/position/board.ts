import { Ints } from '../support/slice';

/** A place on the board as the host names it: `row * columns + column`. */
export type Tile = i32;

/** The board as the host gives it. */
export class Board {
  /** The tiles that are not holes. */
  readonly tiles: Tile[] = [];

  constructor(readonly rows: i32, readonly columns: i32, readonly fish: Ints<i32>) {
    for (let tile = 0; tile < fish.length; tile++) if (fish[tile] > 0) this.tiles.push(tile);
  }

  meanFish(): f64 {
    let allFish = 0;
    for (let tile = 0; tile < this.fish.length; tile++) allFish += this.fish[tile];
    return allFish === 0 ? 1 : f64(allFish) / f64(this.tiles.length);
  }

  hasTile(row: i32, column: i32): bool {
    return row >= 0 && column >= 0 && column < this.columns
      && this.fish[row * this.columns + column] > 0;
  }
}
