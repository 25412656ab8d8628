import type { BoardSize, State } from '@proj/fish-core';
import { add, type Bits, remove } from './bitset.js';
import { neighbourTable, NONE, opposite, SIDES, type Tile } from './grid.js';
import { Stock } from './fish-histogram.js';

/** The seat of the player that the search is for. The opponents follow in order of play. */
export const MOVER = 0;

/**
 * The position under search, changed in place and changed back. A move always uses up the tile
 * it lands on and never frees one, so holes and penguins are alike here: tiles that are not free.
 */
export class Ice {
  readonly tiles: number;
  readonly seats: number;
  /** The words in a set of tiles. */
  readonly words: number;
  readonly next: Int16Array;
  readonly fish: Uint8Array;
  readonly isFree: Uint8Array;
  /** Where each penguin stands. A seat's penguins start at `firstPenguin[seat]`. */
  readonly penguins: Tile[] = [];
  readonly firstPenguin: number[] = [0];
  /** The whole position as sets of tiles, end to end: the free ones, then each seat's penguins. */
  readonly facts: Bits;
  readonly stock = new Stock();
  freeTiles = 0;

  constructor({ board, players }: State, size: BoardSize) {
    this.tiles = size.rows * size.columns;
    this.seats = players.length;
    this.words = (this.tiles + 31) >> 5;
    this.next = neighbourTable(size);
    this.fish = new Uint8Array(this.tiles + 1);
    this.isFree = new Uint8Array(this.tiles + 1);
    this.facts = new Int32Array((1 + this.seats) * this.words);

    for (let row = 0; row < size.rows; row++) {
      for (let column = 0; column < board[row].length; column++) {
        const tile = row * size.columns + column;
        this.fish[tile] = board[row][column];
        if (this.fish[tile] === 0) continue;
        this.isFree[tile] = 1;
        this.freeTiles++;
        add(this.facts, tile);
        this.stock.include(this.fish[tile]);
      }
    }
    for (let seat = 0; seat < this.seats; seat++) {
      for (const place of players[seat].places) {
        const tile = place[0] * size.columns + place[1];
        this.takeTile(tile);
        if (seat === MOVER) this.stock.putBack(this.fish[tile]);
        this.penguins.push(tile);
        add(this.facts, this.standsOn(seat, tile));
      }
      this.firstPenguin.push(this.penguins.length);
    }
  }

  /** The bit of `facts` that says that a penguin of this seat is on this tile. */
  standsOn(seat: number, tile: Tile): number {
    return ((1 + seat) * this.words * 32 + tile) | 0;
  }

  /** Numbers the opponents' turns from 0, by how many turns the mover has left after them. */
  ply(seat: number, turns: number): number {
    return (turns - 1) * (this.seats - 1) + seat - 1;
  }

  /** How many turns the opponents have in a search of this depth. */
  plies(depth: number): number {
    return (depth - 1) * (this.seats - 1);
  }

  /** Makes a free tile unusable, as an opponent that lands on it does. */
  takeTile(tile: Tile): void {
    this.isFree[tile] = 0;
    this.freeTiles--;
    remove(this.facts, tile);
    this.stock.take(this.fish[tile]);
  }

  restoreTile(tile: Tile): void {
    this.isFree[tile] = 1;
    this.freeTiles++;
    add(this.facts, tile);
    this.stock.putBack(this.fish[tile]);
  }

  move(seat: number, penguin: number, to: Tile): void {
    const from = this.penguins[penguin];
    this.takeTile(to);
    this.relocate(seat, penguin, to);
    // The mover can still collect the tile it lands on, but no longer the one it left.
    if (seat === MOVER) this.restock(from, to);
  }

  undoMove(seat: number, penguin: number, from: Tile): void {
    const to = this.penguins[penguin];
    this.restoreTile(to);
    this.relocate(seat, penguin, from);
    if (seat === MOVER) this.restock(to, from);
  }

  /** The penguin of this seat that can reach a free tile by moving in this direction, if any. */
  penguinBehind(seat: number, to: Tile, direction: number): number {
    const { next, isFree, penguins } = this;
    const back = opposite(direction);
    let from = next[to * SIDES + back];
    while (isFree[from] !== 0) from = next[from * SIDES + back];
    for (let penguin = this.firstPenguin[seat]; penguin < this.firstPenguin[seat + 1]; penguin++) {
      if (penguins[penguin] === from) return penguin;
    }
    return NONE;
  }

  /** The first free neighbour of a tile, if it has one. */
  exit(tile: Tile): Tile {
    const { next, isFree } = this;
    for (let at = tile * SIDES, end = at + SIDES; at < end; at++) {
      if (isFree[next[at]] !== 0) return next[at];
    }
    return NONE;
  }

  /** The tile of a mover's penguin that has `need` fish under it and this many ways out, if any. */
  richPenguin(need: number, exits: number): Tile {
    const { next, isFree, fish, penguins } = this;
    for (let penguin = 0, count = this.firstPenguin[1]; penguin < count; penguin++) {
      const tile = penguins[penguin];
      if (fish[tile] < need) continue;
      for (let at = tile * SIDES, end = at + SIDES, found = 0; at < end; at++) {
        found += isFree[next[at]];
        if (found === exits) return tile;
      }
    }
    return NONE;
  }

  /** Adds to `into` every tile that this seat can move to, and says whether there is one. */
  addDestinations(seat: number, into: Bits): boolean {
    const { next, isFree, penguins } = this;
    let canMove = false;
    for (let penguin = this.firstPenguin[seat]; penguin < this.firstPenguin[seat + 1]; penguin++) {
      for (let direction = 0; direction < SIDES; direction++) {
        let to = next[penguins[penguin] * SIDES + direction];
        for (; isFree[to] !== 0; to = next[to * SIDES + direction]) {
          add(into, to);
          canMove = true;
        }
      }
    }
    return canMove;
  }

  /** Counts as worthless the fish that the mover can never get to, which tightens every bound. */
  discountUnreachable(): void {
    const { next, isFree, fish } = this;
    const isReachable = new Uint8Array(this.tiles + 1);
    const own = this.penguins.slice(0, this.firstPenguin[1]);
    const frontier = own.filter((tile) => this.exit(tile) !== NONE);
    for (const tile of frontier) {
      isReachable[tile] = 1;
      for (let at = tile * SIDES, end = at + SIDES; at < end; at++) {
        if (isFree[next[at]] === 0 || isReachable[next[at]] !== 0) continue;
        isReachable[next[at]] = 1;
        frontier.push(next[at]);
      }
    }
    const discount = (tile: Tile): void => {
      if (isReachable[tile] !== 0) return;
      this.stock.take(fish[tile]);
      fish[tile] = 0;
    };
    own.forEach(discount);
    for (let tile = 0; tile < this.tiles; tile++) if (isFree[tile] !== 0) discount(tile);
  }

  private relocate(seat: number, penguin: number, tile: Tile): void {
    remove(this.facts, this.standsOn(seat, this.penguins[penguin]));
    add(this.facts, this.standsOn(seat, tile));
    this.penguins[penguin] = tile;
  }

  private restock(lost: Tile, gained: Tile): void {
    this.stock.take(this.fish[lost]);
    this.stock.putBack(this.fish[gained]);
  }
}
