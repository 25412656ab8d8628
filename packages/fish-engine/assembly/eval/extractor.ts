import { MAX_PLAYERS, Position } from '../position/position';
import { Region } from '../endgame/region';
import { truncate } from '../support/numbers';
import { Ints } from '../support/slice';
import { Feature } from './features';

/** The room for each player's features, in whole vectors. */
export const FEATURE_STRIDE = 24;

/** Finds out what the evaluation and the policy need to know of the current position. */
export abstract class Extractor {
  /** After `survey`. By penguin, and the patterns only by active penguin. */
  readonly isActive: Ints<u8>;
  readonly exitPatterns: Ints<u8>;
  readonly roomPatterns: Ints<u8>;
  sharedTiles: i32 = 0;

  /**
   * After `extract`, by player: the fish that its inactive penguins can reach and, under the course
   * rules, the fish under its penguins that can still move.
   */
  readonly securedFish: Ints<i32> = Ints.zeroed<i32>(MAX_PLAYERS);
  readonly features: Ints<i32> = Ints.zeroed<i32>(MAX_PLAYERS * FEATURE_STRIDE);
  protected sharedFish: i32 = 0;

  constructor(protected readonly position: Position) {
    this.isActive = Ints.zeroed<u8>(position.penguinCount);
    this.exitPatterns = Ints.zeroed<u8>(position.penguinCount);
    this.roomPatterns = Ints.zeroed<u8>(position.penguinCount);
  }

  /** Whether the penguins are all placed, and no two players can get to the same tile. */
  get isDecided(): bool {
    return this.sharedTiles === 0 && !this.position.isPlacing;
  }

  /** Finds only who can get where, and how each penguin stands. That is enough for the policy. */
  survey(): void {
    // Only the penguins that are on the board get a new mark.
    if (this.position.isPlacing) this.isActive.clear();
    this.mapPlayers();
  }

  /** Surveys the position, and finds its features. */
  extract(): void {
    this.survey();
    this.measureTiles();
    this.countPenguins();
  }

  @inline
  feature(player: i32, feature: Feature): i32 {
    return this.features[player * FEATURE_STRIDE + feature];
  }

  /**
   * After `survey`: sets the room pattern that a penguin of the player in turn would have on each tile
   * where it can land.
   */
  abstract mapRooms(rooms: Ints<u8>): void;

  /** A region that works on the board in the same way as this does. */
  abstract newRegion(): Region;

  protected abstract mapPlayers(): void;

  /** Sets `sharedFish`, the fish that inactive penguins can reach, and the features of tiles. */
  protected abstract measureTiles(): void;

  @inline
  protected set(player: i32, feature: Feature, amount: i32): void {
    this.features[player * FEATURE_STRIDE + feature] = amount;
  }

  private countPenguins(): void {
    const position = this.position;
    let everyone = 0;
    for (let player = 0; player < position.playerCount; player++) {
      let active = 0;
      const end = position.endPenguin[player];
      for (let penguin = position.firstPenguin[player]; penguin < end; penguin++) {
        active += this.isActive[penguin];
        if (position.isClassic) continue;
        const cell = position.places[penguin];
        if (position.exits[cell] !== 0) this.securedFish[player] += position.grid.fish[cell];
      }
      this.set(player, Feature.Active, active);
      this.set(player, Feature.UnscoredLastTile, position.isClassic ? 0 : active);
      everyone += active;
    }
    this.setProportions(1 / f64(max(1, everyone)));
  }

  /** `each` is one active penguin's fraction of them all. */
  private setProportions(each: f64): void {
    const shareOfOne = rounded(each * this.sharedFish);
    for (let player = 0; player < this.position.playerCount; player++) {
      const part = each * this.feature(player, Feature.Active);
      const territory = this.feature(player, Feature.StepTerritory);
      const unattended = this.feature(player, Feature.Unattended);
      this.set(player, Feature.FairShare, rounded(part * this.sharedFish));
      this.set(player, Feature.WeightedTerritory, rounded(part * territory));
      this.set(player, Feature.UnattendedCost, min(unattended, shareOfOne));
    }
  }
}

function rounded(amount: f64): i32 {
  return truncate(amount + 0.5);
}
