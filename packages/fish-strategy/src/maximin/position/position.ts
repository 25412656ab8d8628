import type { BoardSize, State } from '@proj/fish-core';
import { add, type Bitset, remove } from './bitset.js';
import { FishHistogram } from './fish-histogram.js';
import { DIRECTION_COUNT, neighbourTable, NONE, opposite, type Tile } from './grid.js';

/** The seat of the player that the search is for. The opponents follow in order of play. */
export const MOVER = 0;

/**
 * The position under search, with make and unmake. A move always uses up the tile it lands on and
 * never frees one, so holes and penguins are alike here: tiles that are not free.
 */
export class MaximinPosition {
  readonly tiles: number;
  readonly seats: number;
  /** The words in a set of tiles. */
  readonly words: number;
  readonly neighbours: Int16Array;
  readonly fish: Uint8Array;
  /** How many fish each tile has above the commonest number, for move ordering. */
  readonly extraFish: Int8Array;
  readonly isFree: Uint8Array;
  /** How many free neighbours each tile has. */
  readonly exits: Uint8Array;
  /** Where each penguin stands. A seat's penguins start at `firstPenguin[seat]`. */
  readonly penguins: Tile[] = [];
  readonly firstPenguin: number[] = [0];
  /** The whole position as sets of tiles, end to end: the free ones, then each seat's penguins. */
  readonly bitboards: Bitset;
  /** Counts the tiles that the mover might still collect: the free ones and those it stands on. */
  readonly histogram = new FishHistogram();
  /** The tiles that were free at the root, as flags and as a set. */
  readonly wasFree: Uint8Array;
  readonly rootFreeTiles: Bitset;
  freeTiles = 0;

  constructor({ board, players }: State, size: BoardSize) {
    this.tiles = size.rows * size.columns;
    this.seats = players.length;
    this.words = (this.tiles + 31) >> 5;
    this.neighbours = neighbourTable(size);
    this.fish = new Uint8Array(this.tiles + 1);
    this.isFree = new Uint8Array(this.tiles + 1);
    this.exits = new Uint8Array(this.tiles + 1);
    this.bitboards = new Int32Array((1 + this.seats) * this.words);

    for (let row = 0; row < size.rows; row++) {
      for (let column = 0; column < board[row].length; column++) {
        const tile = row * size.columns + column;
        this.fish[tile] = board[row][column];
        if (this.fish[tile] === 0) continue;
        this.isFree[tile] = 1;
        this.freeTiles++;
        this.addExits(tile, 1);
        add(this.bitboards, tile);
        this.histogram.add(this.fish[tile]);
      }
    }
    for (let seat = 0; seat < this.seats; seat++) {
      for (const place of players[seat].places) {
        const tile = place[0] * size.columns + place[1];
        this.takeTile(tile);
        if (seat === MOVER) this.histogram.restore(this.fish[tile]);
        this.penguins.push(tile);
        add(this.bitboards, this.penguinBit(seat, tile));
      }
      this.firstPenguin.push(this.penguins.length);
    }
    const commonest = this.histogram.commonest();
    this.extraFish = new Int8Array(this.tiles);
    for (let tile = 0; tile < this.tiles; tile++) {
      this.extraFish[tile] = this.fish[tile] - commonest;
    }
    this.wasFree = this.isFree.slice();
    this.rootFreeTiles = this.bitboards.slice(0, this.words);
  }

  /** The bit of `bitboards` that says that a penguin of this seat is on this tile. */
  penguinBit(seat: number, tile: Tile): number {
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
    this.addExits(tile, -1);
    remove(this.bitboards, tile);
    this.histogram.remove(this.fish[tile]);
  }

  restoreTile(tile: Tile): void {
    this.isFree[tile] = 1;
    this.freeTiles++;
    this.addExits(tile, 1);
    add(this.bitboards, tile);
    this.histogram.restore(this.fish[tile]);
  }

  makeMove(seat: number, penguin: number, to: Tile): void {
    const from = this.penguins[penguin];
    this.takeTile(to);
    this.relocate(seat, penguin, to);
    // The mover can still collect the tile it lands on, but no longer the one it left.
    if (seat === MOVER) this.swapCollectable(from, to);
  }

  unmakeMove(seat: number, penguin: number, from: Tile): void {
    const to = this.penguins[penguin];
    this.restoreTile(to);
    this.relocate(seat, penguin, from);
    if (seat === MOVER) this.swapCollectable(to, from);
  }

  /** The penguin of this seat that can reach a free tile by moving in this direction, if any. */
  penguinBehind(seat: number, to: Tile, direction: number): number {
    const { neighbours, isFree, penguins } = this;
    const back = opposite(direction);
    let from = neighbours[to * DIRECTION_COUNT + back];
    while (isFree[from] !== 0) from = neighbours[from * DIRECTION_COUNT + back];
    for (let penguin = this.firstPenguin[seat]; penguin < this.firstPenguin[seat + 1]; penguin++) {
      if (penguins[penguin] === from) return penguin;
    }
    return NONE;
  }

  /** Adds to `into` every tile that this seat can move to, and says whether there is one. */
  addDestinations(seat: number, into: Bitset): boolean {
    const { neighbours, isFree, penguins } = this;
    let canMove = false;
    for (let penguin = this.firstPenguin[seat]; penguin < this.firstPenguin[seat + 1]; penguin++) {
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        let to = neighbours[penguins[penguin] * DIRECTION_COUNT + direction];
        for (; isFree[to] !== 0; to = neighbours[to * DIRECTION_COUNT + direction]) {
          add(into, to);
          canMove = true;
        }
      }
    }
    return canMove;
  }

  /** Counts as worthless the fish that the mover can never get to, which tightens every bound. */
  discountUnreachable(): void {
    const { neighbours, isFree, fish } = this;
    const isReachable = new Uint8Array(this.tiles + 1);
    const own = this.penguins.slice(0, this.firstPenguin[1]);
    const frontier = own.filter((tile) => this.exits[tile] > 0);
    for (const tile of frontier) {
      isReachable[tile] = 1;
      for (let at = tile * DIRECTION_COUNT, end = at + DIRECTION_COUNT; at < end; at++) {
        if (isFree[neighbours[at]] === 0 || isReachable[neighbours[at]] !== 0) continue;
        isReachable[neighbours[at]] = 1;
        frontier.push(neighbours[at]);
      }
    }
    const discount = (tile: Tile): void => {
      if (isReachable[tile] !== 0) return;
      this.histogram.remove(fish[tile]);
      fish[tile] = 0;
    };
    own.forEach(discount);
    for (let tile = 0; tile < this.tiles; tile++) if (isFree[tile] !== 0) discount(tile);
  }

  private addExits(tile: Tile, change: number): void {
    const { neighbours, exits } = this;
    for (let at = tile * DIRECTION_COUNT, end = at + DIRECTION_COUNT; at < end; at++) {
      exits[neighbours[at]] += change;
    }
  }

  private relocate(seat: number, penguin: number, tile: Tile): void {
    remove(this.bitboards, this.penguinBit(seat, this.penguins[penguin]));
    add(this.bitboards, this.penguinBit(seat, tile));
    this.penguins[penguin] = tile;
  }

  private swapCollectable(lost: Tile, gained: Tile): void {
    this.histogram.remove(this.fish[lost]);
    this.histogram.restore(this.fish[gained]);
  }
}
