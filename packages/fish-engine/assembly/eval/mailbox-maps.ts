import { Cell } from '../position/numbering';
import { Position } from '../position/position';
import { isSeveral } from '../support/bits';
import { Ints } from '../support/slice';

/** Who can get where, on any board. Each map holds a set of players for every free tile. */
export class MailboxMaps {
  /** The players that are one step away, that are one slide away, and that can get there at all. */
  readonly oneStep: Ints<u8>;
  readonly oneSlide: Ints<u8>;
  readonly reachable: Ints<u8>;
  private readonly distances: Ints<u16>;
  private readonly queue: Ints<u16>;

  constructor(private readonly position: Position) {
    const cells = position.grid.wall;
    this.oneStep = Ints.zeroed<u8>(cells);
    this.oneSlide = Ints.zeroed<u8>(cells);
    this.reachable = Ints.zeroed<u8>(cells);
    this.distances = Ints.zeroed<u16>(cells);
    this.queue = Ints.zeroed<u16>(cells);
  }

  /** Returns the number of shared tiles. */
  update(): i32 {
    this.mapFirstMoves();
    this.reachable.clear();
    let sharedTiles = 0;
    for (let start = 0; start < this.reachable.length; start++) {
      if (this.oneStep[start] === 0 || this.reachable[start] !== 0) continue;
      const tiles = this.mapArea(start);
      if (isSeveral(this.reachable[start])) sharedTiles += tiles;
    }
    return sharedTiles;
  }

  /** Marks the tiles that the player can step to from `start`, avoiding where others can slide. */
  markSheltered(map: Ints<u8>, start: Cell, player: i32): void {
    const exits = this.position.exits,
      neighbours = this.position.grid.neighbours,
      queue = this.queue;
    const bit = 1 << player;
    let size = 0;
    queue[size++] = start;
    for (let index = 0; index < size; index++) {
      const cell = queue[index];
      for (let open = exits[cell]; open !== 0; open &= open - 1) {
        const next = neighbours.of(cell, ctz(open));
        if ((map[next] & bit) | (this.oneSlide[next] & ~bit)) continue;
        map[next] |= bit;
        queue[size++] = next;
      }
    }
  }

  /** A breadth-first search that gives each shared tile to the players that start nearest to it. */
  voronoi(starts: Ints<u8>, winners: Ints<u8>): void {
    const exits = this.position.exits,
      neighbours = this.position.grid.neighbours,
      queue = this.queue;
    const distances = this.distances;
    let size = 0;
    winners.clear();
    distances.clear();
    for (let cell = 0; cell < starts.length; cell++) {
      if (starts[cell] === 0 || !isSeveral(this.reachable[cell])) continue;
      winners[cell] = starts[cell];
      queue[size++] = cell;
    }
    for (let index = 0; index < size; index++) {
      const cell = queue[index];
      const distance = distances[cell] + 1;
      for (let open = exits[cell]; open !== 0; open &= open - 1) {
        const next = neighbours.of(cell, ctz(open));
        if (winners[next] === 0) {
          distances[next] = distance;
          queue[size++] = next;
        }
        winners[next] |= select(winners[cell], 0, distances[next] === distance);
      }
    }
  }

  private mapFirstMoves(): void {
    const position = this.position, exits = position.exits, neighbours = position.grid.neighbours;
    this.oneStep.clear();
    this.oneSlide.clear();
    for (let penguin = 0; penguin < position.penguinCount; penguin++) {
      const from = position.places[penguin];
      if (from === position.grid.wall) continue;
      const bit = 1 << position.owners[penguin];
      for (let open = exits[from]; open !== 0; open &= open - 1) {
        const direction = ctz(open);
        this.oneStep[neighbours.of(from, direction)] |= bit;
        for (let cell = from; exits[cell] & (1 << direction);) {
          cell = neighbours.of(cell, direction);
          this.oneSlide[cell] |= bit;
        }
      }
    }
  }

  /** A player that is next to any tile of a connected area can reach all of it. Returns its size. */
  private mapArea(start: Cell): i32 {
    const exits = this.position.exits,
      neighbours = this.position.grid.neighbours,
      queue = this.queue;
    const reachable = this.reachable;
    let players = this.oneStep[start];
    let size = 0;
    reachable[start] = players;
    queue[size++] = start;
    for (let index = 0; index < size; index++) {
      const cell = queue[index];
      players |= this.oneStep[cell];
      for (let open = exits[cell]; open !== 0; open &= open - 1) {
        const next = neighbours.of(cell, ctz(open));
        if (reachable[next] !== 0) continue;
        reachable[next] = players;
        queue[size++] = next;
      }
    }
    for (let index = 0; index < size; index++) reachable[queue[index]] = players;
    return size;
  }
}
