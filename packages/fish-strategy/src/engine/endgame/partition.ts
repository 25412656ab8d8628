import { isSeveral } from '../position/bits.js';
import type { EnginePosition } from '../position/position.js';
import { ZobristKey } from '../position/zobrist.js';
import type { IslandSolver } from './island-solver.js';
import { Region } from './region.js';

/**
 * Splits the position into independent regions, and bounds the final margin by them. A region is an
 * island if all its penguins are one player's, and otherwise it is contested.
 */
export class Partition {
  /**
   * Covers only what still matters: it leaves out stuck penguins and tiles that nobody can reach.
   */
  readonly key = new ZobristKey();
  /**
   * By penguin: whether it is in a contested region, or on an island. A stuck penguin is neither.
   */
  readonly isContested: Uint8Array;
  readonly isOnIsland: Uint8Array;
  /** One bit for each player with a penguin in a contested region. */
  contenders = 0;
  contestedTiles = 0;
  islandTiles = 0;
  /** Bounds on the final margin, after `computeBounds`. */
  lowerBound = 0;
  upperBound = 0;

  private readonly region: Region;
  /** For each island: one of its penguins, and the two halves of its key. */
  private readonly found: Int32Array;
  private foundLength = 0;
  /** By player, bounds on the final score. */
  private readonly minScores: Int32Array;
  private readonly maxScores: Int32Array;

  constructor(
    private readonly position: EnginePosition,
    private readonly islandSolver: IslandSolver,
  ) {
    this.region = new Region(position);
    this.isContested = new Uint8Array(position.places.length);
    this.isOnIsland = new Uint8Array(position.places.length);
    this.found = new Int32Array(3 * position.places.length);
    this.minScores = new Int32Array(position.playerCount);
    this.maxScores = new Int32Array(position.playerCount);
  }

  /** Finds the regions. All penguins must have been placed. */
  scan(): void {
    const { position, region } = this;
    this.key.clear();
    this.contenders = this.contestedTiles = 0;
    this.islandTiles = this.foundLength = 0;
    for (let player = 0; player < position.playerCount; player++) {
      this.minScores[player] = this.maxScores[player] = position.scores[player];
    }
    for (let penguin = 0; penguin < position.places.length; penguin++) {
      this.isContested[penguin] = this.isOnIsland[penguin] = 0;
    }
    region.resetVisited();
    for (let penguin = 0; penguin < position.places.length; penguin++) {
      if (this.isContested[penguin] || this.isOnIsland[penguin]) continue;
      region.clear();
      region.gather(penguin);
      if (region.size === 0) continue;
      this.key.merge(region.key);
      if (isSeveral(region.players)) this.addContestedRegion();
      else this.addIsland();
    }
  }

  /** Solves the islands that `scan` found and sets the bounds, unless the time manager stops. */
  computeBounds(): void {
    const { position, found, minScores, maxScores } = this;
    for (let at = 0; at < this.foundLength; at += 3) {
      const value = this.islandSolver.value(found[at], found[at + 1], found[at + 2]);
      minScores[position.owners[found[at]]] += value;
      maxScores[position.owners[found[at]]] += value;
    }
    this.lowerBound = position.marginOf(minScores, maxScores);
    this.upperBound = position.marginOf(maxScores, minScores);
  }

  private addContestedRegion(): void {
    const { position, region, maxScores } = this;
    this.contenders |= region.players;
    this.contestedTiles += region.tileCount;
    for (let player = 0; player < position.playerCount; player++) {
      if (region.players & (1 << player)) maxScores[player] += region.fish;
    }
    for (let index = 0; index < region.penguinCount; index++) {
      const penguin = region.penguins[index];
      this.isContested[penguin] = 1;
      // It may yet get the tile that it stands on, but never the one that it ends on.
      if (!position.isClassic) {
        maxScores[position.owners[penguin]] += position.grid.fish[position.places[penguin]] - 1;
      }
    }
  }

  private addIsland(): void {
    const { region, found } = this;
    this.islandTiles += region.tileCount;
    for (let index = 0; index < region.penguinCount; index++) {
      this.isOnIsland[region.penguins[index]] = 1;
    }
    found[this.foundLength++] = region.penguins[0];
    found[this.foundLength++] = region.key.low;
    found[this.foundLength++] = region.key.high;
  }
}
