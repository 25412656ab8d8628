import { isSeveral, lowestBit } from '../position/bits.js';
import { type Cell, DIRECTION_COUNT } from '../position/grid.js';
import type { EnginePosition } from '../position/position.js';

/** Who can get where, on any board. Each map holds a set of players for every free tile. */
export class MailboxMaps {
  /** The players that are one step away, that are one slide away, and that can get there at all. */
  readonly oneStep: Uint8Array;
  readonly oneSlide: Uint8Array;
  readonly reachable: Uint8Array;
  /** The nearest players by each measure of distance, on shared tiles only. */
  readonly stepTerritory: Uint8Array;
  readonly slideTerritory: Uint8Array;
  private readonly distances: Uint16Array;
  private readonly queue: Uint16Array;

  constructor(private readonly position: EnginePosition) {
    const cells = position.grid.wall;
    this.oneStep = new Uint8Array(cells);
    this.oneSlide = new Uint8Array(cells);
    this.reachable = new Uint8Array(cells);
    this.stepTerritory = new Uint8Array(cells);
    this.slideTerritory = new Uint8Array(cells);
    this.distances = new Uint16Array(cells);
    this.queue = new Uint16Array(cells);
  }

  update(): void {
    this.mapFirstMoves();
    this.mapReach();
    this.voronoi(this.oneStep, this.stepTerritory);
    this.voronoi(this.oneSlide, this.slideTerritory);
  }

  /** Marks the tiles that the player can step to from `start`, avoiding where others can slide. */
  markSheltered(map: Uint8Array, start: Cell, player: number): void {
    const { oneSlide, queue, position: { occupancy: { exits }, grid: { neighbours } } } = this;
    const bit = 1 << player;
    let size = 0;
    queue[size++] = start;
    for (let index = 0; index < size; index++) {
      const cell = queue[index];
      for (let open = exits[cell]; open !== 0; open &= open - 1) {
        const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
        if ((map[next] & bit) | (oneSlide[next] & ~bit)) continue;
        map[next] |= bit;
        queue[size++] = next;
      }
    }
  }

  private mapFirstMoves(): void {
    const { places, owners, occupancy: { exits }, grid: { neighbours, wall } } = this.position;
    this.oneStep.fill(0);
    this.oneSlide.fill(0);
    for (let penguin = 0; penguin < places.length; penguin++) {
      const from = places[penguin];
      if (from === wall) continue;
      for (let open = exits[from]; open !== 0; open &= open - 1) {
        const direction = lowestBit(open);
        this.oneStep[neighbours[from * DIRECTION_COUNT + direction]] |= 1 << owners[penguin];
        for (let cell = from; exits[cell] & (1 << direction);) {
          cell = neighbours[cell * DIRECTION_COUNT + direction];
          this.oneSlide[cell] |= 1 << owners[penguin];
        }
      }
    }
  }

  /** A player that is next to any tile of a connected area can reach all of it. */
  private mapReach(): void {
    const { oneStep, reachable, queue } = this;
    const { occupancy: { exits }, grid: { neighbours } } = this.position;
    reachable.fill(0);
    for (let start = 0; start < reachable.length; start++) {
      if (oneStep[start] === 0 || reachable[start] !== 0) continue;
      let players = reachable[start] = oneStep[start];
      let size = 0;
      queue[size++] = start;
      for (let index = 0; index < size; index++) {
        const cell = queue[index];
        players |= oneStep[cell];
        for (let open = exits[cell]; open !== 0; open &= open - 1) {
          const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
          if (reachable[next] !== 0) continue;
          reachable[next] = players;
          queue[size++] = next;
        }
      }
      for (let index = 0; index < size; index++) reachable[queue[index]] = players;
    }
  }

  /** A breadth-first search that gives each shared tile to the players that start nearest to it. */
  private voronoi(starts: Uint8Array, winners: Uint8Array): void {
    const { distances, queue, position: { occupancy: { exits }, grid: { neighbours } } } = this;
    let size = 0;
    for (let cell = 0; cell < starts.length; cell++) {
      winners[cell] = isSeveral(this.reachable[cell]) ? starts[cell] : 0;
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
