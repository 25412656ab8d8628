import { lowestBit } from '../position/bits.js';
import { type Cell, DIRECTION_COUNT, EXIT_COUNT } from '../position/grid.js';
import { type EnginePosition, NOBODY } from '../position/position.js';
import { penguinId, tileId, ZobristKey } from '../position/zobrist.js';

/**
 * A connected component, found by flood fill: free tiles and penguins that can affect one another.
 */
export class Region {
  /** The first `size` are the cells of the region: its free tiles and those under its penguins. */
  readonly cells: Uint16Array;
  /** The first `penguinCount` are its penguins. All of them can move. */
  readonly penguins: Int32Array;
  readonly key = new ZobristKey();
  size = 0;
  penguinCount = 0;
  /** On the free tiles. */
  fish = 0;
  fishUnderPenguins = 0;
  /** One bit for each player with a penguin here. */
  players = 0;

  private readonly visitedIn: Int32Array;
  private generation = 0;
  /** For `upperBound`: how many of the tiles hold each number of fish, from 0 to 5. */
  private readonly histogram = new Int32Array(6);

  constructor(private readonly position: EnginePosition) {
    this.cells = new Uint16Array(position.grid.wall);
    this.penguins = new Int32Array(position.places.length);
    this.visitedIn = new Int32Array(position.grid.wall + 1);
  }

  get tileCount(): number {
    return this.size - this.penguinCount;
  }

  /** Lets cells that were in an earlier region be gathered again. */
  resetVisited(): void {
    this.generation = (this.generation + 1) | 0;
  }

  clear(): void {
    this.size = this.penguinCount = this.players = 0;
    this.fish = this.fishUnderPenguins = 0;
    this.key.clear();
  }

  /** Adds the penguin and all that is connected to it, unless it is stuck or already gathered. */
  gather(penguin: number): void {
    const { cells, visitedIn, generation } = this;
    const { penguinAt, places, owners, grid, occupancy } = this.position;
    const start = places[penguin];
    if (start === grid.wall || occupancy.exits[start] === 0 || visitedIn[start] === generation) {
      return;
    }
    let size = this.size;
    visitedIn[start] = generation;
    cells[size++] = start;
    for (let index = this.size; index < size; index++) {
      const cell = cells[index];
      const exits = occupancy.exits[cell];
      const standing = penguinAt[cell];
      if (standing === NOBODY) {
        this.fish += grid.fish[cell];
        this.key.toggle(tileId(cell));
      } else {
        this.penguins[this.penguinCount++] = standing;
        this.fishUnderPenguins += grid.fish[cell];
        this.players |= 1 << owners[standing];
        this.key.toggle(penguinId(cell, owners[standing]));
      }
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        const next = grid.neighbours[cell * DIRECTION_COUNT + direction];
        if (visitedIn[next] === generation) continue;
        // Two penguins side by side are not connected: the tile that one leaves melts.
        if (!(exits & (1 << direction)) && (standing !== NOBODY || penguinAt[next] === NOBODY)) {
          continue;
        }
        visitedIn[next] = generation;
        cells[size++] = next;
      }
    }
    this.size = size;
  }

  /** An upper bound on what the penguins could collect if they had the region to themselves. */
  upperBound(): number {
    const { histogram, penguinCount, position: { penguinAt, grid: { fish }, isClassic } } = this;
    let deadEnds = 0;
    let deadEndFish = 0;
    let richestDeadEnd = 0;
    for (let index = 0; index < histogram.length; index++) histogram[index] = 0;
    for (let index = 0; index < this.size; index++) {
      const cell = this.cells[index];
      if (penguinAt[cell] === NOBODY && this.isDeadEnd(cell)) {
        deadEnds++;
        deadEndFish += fish[cell];
        richestDeadEnd = Math.max(richestDeadEnd, fish[cell]);
      } else if (penguinAt[cell] === NOBODY || penguinCount > 1) {
        histogram[fish[cell]]++;
      }
    }
    if (isClassic) return this.fish - Math.max(0, deadEndFish - penguinCount * richestDeadEnd);

    // The tile that a penguin ends on does not score. At best it is a dead end, or else a poor one.
    let lost = deadEndFish;
    for (let poor = 1, left = penguinCount - deadEnds; left > 0; left -= histogram[poor++]) {
      lost += poor * Math.min(left, histogram[poor]);
    }
    return this.fish + this.fishUnderPenguins - lost;
  }

  /** Whether the only way in is from its one free neighbour, which melts behind the penguin. */
  private isDeadEnd(cell: Cell): boolean {
    const { penguinAt, grid: { neighbours }, occupancy: { exits } } = this.position;
    if (EXIT_COUNT[exits[cell]] !== 1) return false;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      if (penguinAt[neighbours[cell * DIRECTION_COUNT + direction]] !== NOBODY) return false;
    }
    const direction = lowestBit(exits[cell]);
    const gate = neighbours[cell * DIRECTION_COUNT + direction];
    const beyond = neighbours[gate * DIRECTION_COUNT + direction];
    return !(exits[gate] & exits[cell]) && penguinAt[beyond] === NOBODY;
  }
}
