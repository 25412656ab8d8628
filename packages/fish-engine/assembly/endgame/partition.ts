import { MAX_PLAYERS, Position } from '../position/position';
import { Key } from '../position/zobrist';
import { hasBit } from '../support/bits';
import { Ints, Slice } from '../support/slice';
import { IslandSolver } from './island-solver';
import { Region } from './region';

/**
 * Splits the position into independent regions, and bounds the final margin by them. A region is an
 * island if all its penguins are one player's, and otherwise it is contested.
 */
export class Partition {
  /** Covers only what still matters: no stuck penguins, and no tiles that nobody can reach. */
  key: Key = 0;
  /** By penguin: whether it is in a contested region, or on an island. A stuck one is neither. */
  readonly isContested: Ints<u8>;
  readonly isOnIsland: Ints<u8>;
  contestedTiles: i32 = 0;
  islandTiles: i32 = 0;
  /** Bounds on the final margin, after `computeBounds`. */
  lowerBound: i32 = 0;
  upperBound: i32 = 0;

  /** One bit for each player with a penguin in a contested region. */
  private contenders: i32 = 0;
  /** By island: one of its penguins, and its key. */
  private readonly islanders: Ints<i32>;
  private readonly islandKeys: Slice<Key>;
  private islandCount: i32 = 0;
  /** By player, bounds on the final score. */
  private readonly minScores: Ints<i32> = Ints.zeroed<i32>(MAX_PLAYERS);
  private readonly maxScores: Ints<i32> = Ints.zeroed<i32>(MAX_PLAYERS);

  constructor(private readonly position: Position, private readonly region: Region) {
    this.isContested = Ints.zeroed<u8>(position.penguinCount);
    this.isOnIsland = Ints.zeroed<u8>(position.penguinCount);
    this.islanders = Ints.zeroed<i32>(position.penguinCount);
    this.islandKeys = Slice.zeroed<Key>(position.penguinCount);
  }

  /** Whether the player has a penguin in a contested region. */
  isContender(player: i32): bool {
    return hasBit(this.contenders, player);
  }

  /** Finds the regions. All penguins must have been placed. */
  scan(): void {
    const position = this.position, region = this.region;
    this.key = 0;
    this.contenders = this.contestedTiles = 0;
    this.islandTiles = this.islandCount = 0;
    for (let player = 0; player < position.playerCount; player++) {
      this.minScores[player] = position.scores[player];
      this.maxScores[player] = position.scores[player];
    }
    for (let penguin = 0; penguin < position.penguinCount; penguin++) {
      this.isContested[penguin] = 0;
      this.isOnIsland[penguin] = 0;
    }
    region.resetVisited();
    for (let penguin = 0; penguin < position.penguinCount; penguin++) {
      if (this.isContested[penguin] || !region.gather(penguin)) continue;
      const key = region.key();
      this.key ^= key;
      if (region.isIsland) this.addIsland(penguin, key);
      else this.addContestedRegion();
    }
  }

  /** Solves the islands that `scan` found and sets the bounds, unless the time manager stops. */
  computeBounds(islandSolver: IslandSolver): void {
    const position = this.position;
    for (let island = 0; island < this.islandCount; island++) {
      const penguin = this.islanders[island];
      const value = islandSolver.value(penguin, this.islandKeys[island]);
      this.minScores[position.owners[penguin]] += value;
      this.maxScores[position.owners[penguin]] += value;
    }
    this.lowerBound = position.marginOf(this.minScores, this.maxScores);
    this.upperBound = position.marginOf(this.maxScores, this.minScores);
  }

  private addContestedRegion(): void {
    const position = this.position, region = this.region, maxScores = this.maxScores;
    this.contenders |= region.players;
    this.contestedTiles += region.tileCount;
    for (let rest = region.players; rest !== 0; rest &= rest - 1) {
      maxScores[ctz(rest)] += region.fish;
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

  private addIsland(penguin: i32, key: Key): void {
    const region = this.region;
    this.islandTiles += region.tileCount;
    for (let index = 0; index < region.penguinCount; index++) {
      this.isOnIsland[region.penguins[index]] = 1;
    }
    this.islanders[this.islandCount] = penguin;
    this.islandKeys[this.islandCount++] = key;
  }
}
