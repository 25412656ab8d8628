import { DIRECTION_COUNT } from '../position/directions';
import { Cell } from '../position/numbering';
import { NOBODY, Position } from '../position/position';
import { Key, penguinKey, tileKey } from '../position/zobrist';
import { isSeveral } from '../support/bits';
import { Ints } from '../support/slice';

/**
 * A connected component, found by flood fill: free tiles and penguins that can affect one another.
 * Two penguins side by side are not connected, as the tile that one leaves melts.
 */
export abstract class Region {
  /** The first `penguinCount` are its penguins. All of them can move. */
  readonly penguins: Ints<i32>;
  penguinCount: i32 = 0;
  /** Its free tiles, and the fish on them. */
  tileCount: i32 = 0;
  fish: i32 = 0;
  fishUnderPenguins: i32 = 0;
  /** One bit for each player with a penguin here. */
  players: i32 = 0;
  /** For `upperBound`: how many of the tiles hold each number of fish, from 0 to 5. */
  private readonly histogram: Ints<i32> = Ints.zeroed<i32>(6);

  constructor(protected readonly position: Position) {
    this.penguins = Ints.zeroed<i32>(position.penguinCount);
  }

  /** Whether all its penguins are one player's. */
  get isIsland(): bool {
    return !isSeveral(this.players);
  }

  /** Lets cells that were in an earlier region be gathered again. */
  abstract resetVisited(): void;

  /** Becomes the penguin's region. False means that the penguin is stuck or already gathered. */
  gather(penguin: i32): bool {
    const position = this.position;
    const start = position.places[penguin];
    if (start === position.grid.wall || position.exits[start] === 0) return false;
    if (this.isVisited(start)) return false;
    this.penguinCount = 0;
    this.players = 0;
    this.fishUnderPenguins = 0;
    this.fillFrom(start);
    return true;
  }

  key(): Key {
    const position = this.position;
    const tiles = this.listTiles();
    let key: Key = 0;
    for (let index = 0; index < this.tileCount; index++) key ^= tileKey(tiles[index]);
    for (let index = 0; index < this.penguinCount; index++) {
      const penguin = this.penguins[index];
      key ^= penguinKey(position.places[penguin], position.owners[penguin]);
    }
    return key;
  }

  /** An upper bound on what the penguins could collect if they had the region to themselves. */
  upperBound(): i32 {
    const position = this.position, fish = position.grid.fish, histogram = this.histogram;
    const penguinCount = this.penguinCount;
    const tiles = this.listTiles();
    let deadEnds = 0;
    let deadEndFish = 0;
    let richestDeadEnd = 0;
    for (let count = 0; count < histogram.length; count++) histogram[count] = 0;
    for (let index = 0; index < this.tileCount; index++) {
      const cell = tiles[index];
      if (this.isDeadEnd(cell)) {
        deadEnds++;
        deadEndFish += fish[cell];
        richestDeadEnd = max(richestDeadEnd, fish[cell]);
      } else {
        histogram[fish[cell]] += 1;
      }
    }
    if (position.isClassic) return this.fish - max(0, deadEndFish - penguinCount * richestDeadEnd);

    // The tile that a penguin ends on does not score. At best it is a dead end, or else a poor one.
    // Of several penguins, some may end where they are.
    for (let index = 0; penguinCount > 1 && index < penguinCount; index++) {
      histogram[fish[position.places[this.penguins[index]]]] += 1;
    }
    let lost = deadEndFish;
    for (let poor = 1, left = penguinCount - deadEnds; left > 0; left -= histogram[poor++]) {
      lost += poor * min(left, histogram[poor]);
    }
    return this.fish + this.fishUnderPenguins - lost;
  }

  protected abstract isVisited(cell: Cell): bool;

  /** Sets `tileCount` and `fish`, and adds each penguin. */
  protected abstract fillFrom(start: Cell): void;

  /** The first `tileCount` are the free tiles. */
  protected abstract listTiles(): Ints<u16>;

  @inline
  protected addPenguinOn(cell: Cell): void {
    const position = this.position;
    const penguin = position.penguinAt[cell];
    this.penguins[this.penguinCount++] = penguin;
    this.fishUnderPenguins += position.grid.fish[cell];
    this.players |= 1 << position.owners[penguin];
  }

  /** Whether the only way in is from its one free neighbour, which melts behind the penguin. */
  private isDeadEnd(cell: Cell): bool {
    const grid = this.position.grid, penguinAt = this.position.penguinAt;
    const exits = this.position.exits;
    if (popcnt(exits[cell]) !== 1) return false;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      if (penguinAt[grid.neighbours.of(cell, direction)] !== NOBODY) return false;
    }
    const direction = ctz(exits[cell]);
    const gate = grid.neighbours.of(cell, direction);
    return !(exits[gate] & exits[cell])
      && penguinAt[grid.neighbours.of(gate, direction)] === NOBODY;
  }
}
