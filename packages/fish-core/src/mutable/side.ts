import { type Color, COLORS, type Player } from '../state.js';
import { NO_TILE, type Tile } from './encoding.js';
import type { Grid } from './grid.js';

/** One player, in the ring of those who take turns. */
export class Side {
  readonly color: Color;
  readonly colorIndex: number;
  readonly startScore: number;
  /** The fish taken since the start, which unlike a score always fits a small integer. */
  gain = 0;
  /** In the order of `places`. Only the first `count` are on the board. */
  readonly penguins: Int32Array;
  count: number;
  next: Side = this;
  previous: Side = this;

  constructor(readonly index: number, player: Player, mostPenguins: number, grid: Grid) {
    this.color = player.color;
    this.colorIndex = COLORS.indexOf(player.color);
    this.startScore = player.score;
    this.count = player.places.length;
    this.penguins = new Int32Array(Math.max(this.count, mostPenguins));
    this.penguins.set(player.places.map((place) => grid.tileAt(place)));
  }

  penguin(index: number): Tile {
    return this.penguins[index] ?? NO_TILE;
  }
}

export function linkInOrder(sides: readonly Side[]): void {
  sides.forEach((side, index) => {
    side.next = sides[(index + 1) % sides.length] ?? side;
    side.next.previous = side;
  });
}
