import { isSeveral, lowestBit } from '../position/bits.js';
import { DIRECTION_COUNT } from '../position/grid.js';
import type { Game } from '../position/position.js';

/** Who can get where, on a board of any size. Each map holds a set of players for every free tile. */
export class CellMaps {
  readonly touches: Uint8Array;
  readonly slides: Uint8Array;
  readonly reaches: Uint8Array;
  /** The winners of the two races, on shared tiles only. */
  readonly walk: Uint8Array;
  readonly dash: Uint8Array;
  private readonly distances: Uint16Array;
  private readonly queue: Uint16Array;

  constructor(private readonly game: Game) {
    const cells = game.grid.wall;
    this.touches = new Uint8Array(cells);
    this.slides = new Uint8Array(cells);
    this.reaches = new Uint8Array(cells);
    this.walk = new Uint8Array(cells);
    this.dash = new Uint8Array(cells);
    this.distances = new Uint16Array(cells);
    this.queue = new Uint16Array(cells);
  }

  update(): void {
    this.mapFirstMoves();
    this.mapReach();
    this.race(this.touches, this.walk);
    this.race(this.slides, this.dash);
  }

  /** Marks in `map` the tiles that the player can walk to from `start`, where no other can slide. */
  markSheltered(map: Uint8Array, start: number, player: number): void {
    const { slides, queue, game: { ice: { exits }, grid: { neighbours } } } = this;
    const bit = 1 << player;
    let size = 0;
    queue[size++] = start;
    for (let index = 0; index < size; index++) {
      const cell = queue[index];
      for (let open = exits[cell]; open !== 0; open &= open - 1) {
        const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
        if ((map[next] & bit) | (slides[next] & ~bit)) continue;
        map[next] |= bit;
        queue[size++] = next;
      }
    }
  }

  private mapFirstMoves(): void {
    const { places, owners, ice: { exits }, grid: { neighbours, wall } } = this.game;
    this.touches.fill(0);
    this.slides.fill(0);
    for (let penguin = 0; penguin < places.length; penguin++) {
      const from = places[penguin];
      if (from === wall) continue;
      for (let open = exits[from]; open !== 0; open &= open - 1) {
        const direction = lowestBit(open);
        this.touches[neighbours[from * DIRECTION_COUNT + direction]] |= 1 << owners[penguin];
        for (let cell = from; exits[cell] & (1 << direction);) {
          cell = neighbours[cell * DIRECTION_COUNT + direction];
          this.slides[cell] |= 1 << owners[penguin];
        }
      }
    }
  }

  /** A floe can be reached, all over, by every player that touches it anywhere. */
  private mapReach(): void {
    const { touches, reaches, queue, game: { ice: { exits }, grid: { neighbours } } } = this;
    reaches.fill(0);
    for (let start = 0; start < reaches.length; start++) {
      if (touches[start] === 0 || reaches[start] !== 0) continue;
      let players = reaches[start] = touches[start];
      let size = 0;
      queue[size++] = start;
      for (let index = 0; index < size; index++) {
        const cell = queue[index];
        players |= touches[cell];
        for (let open = exits[cell]; open !== 0; open &= open - 1) {
          const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
          if (reaches[next] !== 0) continue;
          reaches[next] = players;
          queue[size++] = next;
        }
      }
      for (let index = 0; index < size; index++) reaches[queue[index]] = players;
    }
  }

  /** Gives each shared tile to the players whose starting tiles are the fewest steps away. */
  private race(starts: Uint8Array, winners: Uint8Array): void {
    const { distances, queue, game: { ice: { exits }, grid: { neighbours } } } = this;
    let size = 0;
    for (let cell = 0; cell < starts.length; cell++) {
      winners[cell] = isSeveral(this.reaches[cell]) ? starts[cell] : 0;
      distances[cell] = 0;
      if (winners[cell] !== 0) queue[size++] = cell;
    }
    for (let index = 0; index < size; index++) {
      const cell = queue[index];
      const distance = distances[cell] + 1;
      for (let open = exits[cell]; open !== 0; open &= open - 1) {
        const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
        if (winners[next] === 0) {
          distances[next] = distance;
          queue[size++] = next;
        }
        if (distances[next] === distance) winners[next] |= winners[cell];
      }
    }
  }
}
