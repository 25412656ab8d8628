import { lowestBit } from '../position/bits.js';
import { DIRECTION_COUNT, EXIT_COUNT } from '../position/grid.js';
import { type Game, NOBODY } from '../position/position.js';
import { Key, penguinThing, tileThing } from '../position/zobrist.js';

/** Gathers the free tiles and the penguins that can affect one another. */
export class Region {
  /** The first `size` are the cells of the region: its free tiles and those under its penguins. */
  readonly cells: Uint16Array;
  /** The first `crewSize` are its penguins. All of them can move. */
  readonly crew: Int32Array;
  readonly key = new Key();
  size = 0;
  crewSize = 0;
  /** On the free tiles. */
  fish = 0;
  fishUnderCrew = 0;
  /** One bit for each player with a penguin here. */
  players = 0;

  private readonly visits: Int32Array;
  private visit = 0;
  /** For `ceiling`: how many of the tiles hold each number of fish, from 0 to 5. */
  private readonly census = new Int32Array(6);

  constructor(private readonly game: Game) {
    this.cells = new Uint16Array(game.grid.wall);
    this.crew = new Int32Array(game.places.length);
    this.visits = new Int32Array(game.grid.wall + 1);
  }

  get tileCount(): number {
    return this.size - this.crewSize;
  }

  /** Lets cells that were in an earlier region be gathered again. */
  forget(): void {
    this.visit = (this.visit + 1) | 0;
  }

  clear(): void {
    this.size = this.crewSize = this.players = 0;
    this.fish = this.fishUnderCrew = 0;
    this.key.clear();
  }

  /** Adds the penguin and all that is connected to it, unless it is stuck or already gathered. */
  gather(penguin: number): void {
    const { cells, visits, visit, game: { penguinAt, places, owners, grid, ice } } = this;
    const start = places[penguin];
    if (start === grid.wall || ice.exits[start] === 0 || visits[start] === visit) return;
    let size = this.size;
    visits[start] = visit;
    cells[size++] = start;
    for (let index = this.size; index < size; index++) {
      const cell = cells[index];
      const exits = ice.exits[cell];
      const standing = penguinAt[cell];
      if (standing === NOBODY) {
        this.fish += grid.fish[cell];
        this.key.toggle(tileThing(cell));
      } else {
        this.crew[this.crewSize++] = standing;
        this.fishUnderCrew += grid.fish[cell];
        this.players |= 1 << owners[standing];
        this.key.toggle(penguinThing(cell, owners[standing]));
      }
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        const next = grid.neighbours[cell * DIRECTION_COUNT + direction];
        if (visits[next] === visit) continue;
        // Two penguins side by side are not connected: the tile that one leaves melts.
        if (!(exits & (1 << direction)) && (standing !== NOBODY || penguinAt[next] === NOBODY)) {
          continue;
        }
        visits[next] = visit;
        cells[size++] = next;
      }
    }
    this.size = size;
  }

  /** The most that the crew could collect if it had the region to itself. */
  ceiling(): number {
    const { census, crewSize, game: { penguinAt, grid: { fish }, isClassic } } = this;
    let deadEnds = 0;
    let deadEndFish = 0;
    let richestDeadEnd = 0;
    for (let index = 0; index < census.length; index++) census[index] = 0;
    for (let index = 0; index < this.size; index++) {
      const cell = this.cells[index];
      if (penguinAt[cell] === NOBODY && this.isDeadEnd(cell)) {
        deadEnds++;
        deadEndFish += fish[cell];
        richestDeadEnd = Math.max(richestDeadEnd, fish[cell]);
      } else if (penguinAt[cell] === NOBODY || crewSize > 1) {
        census[fish[cell]]++;
      }
    }
    if (isClassic) return this.fish - Math.max(0, deadEndFish - crewSize * richestDeadEnd);

    // The tile that a penguin ends on does not score. At best it is a dead end, or else a poor one.
    let lost = deadEndFish;
    for (let poor = 1, left = crewSize - deadEnds; left > 0; left -= census[poor++]) {
      lost += poor * Math.min(left, census[poor]);
    }
    return this.fish + this.fishUnderCrew - lost;
  }

  /** Whether the only way in is from its one free neighbour, which melts behind the penguin. */
  private isDeadEnd(cell: number): boolean {
    const { penguinAt, grid: { neighbours }, ice: { exits } } = this.game;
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
