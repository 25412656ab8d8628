import { Region } from '../endgame/region';
import { CellSet } from '../position/cell-set';
import { MAX_PLAYERS, Position } from '../position/position';
import { truncate } from '../support/numbers';
import { Ints } from '../support/slice';
import { Feature, FEATURE_COUNT, MOST_UNPLACED } from './features';
import { PenguinInputs } from './penguin-inputs';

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
  readonly features: Ints<i32> = Ints.zeroed<i32>(MAX_PLAYERS * FEATURE_COUNT);
  readonly penguinInputs: PenguinInputs;
  sharedFish: i32 = 0;
  /** The tiles that several players can get to by one slide, and by one step. */
  protected readonly slideRaces: CellSet;
  protected readonly stepRaces: CellSet;

  constructor(protected readonly position: Position) {
    this.penguinInputs = new PenguinInputs(position);
    this.slideRaces = CellSet.empty(position.grid.wall);
    this.stepRaces = CellSet.empty(position.grid.wall);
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

  /** Surveys the position, and finds the network's inputs. */
  extract(): void {
    this.survey();
    this.measureTiles();
    this.penguinInputs.exitMap.update(this.slideRaces, this.stepRaces);
    this.describePenguins();
    this.countPenguins();
  }

  @inline
  feature(player: i32, feature: Feature): i32 {
    return this.features[player * FEATURE_COUNT + feature];
  }

  /**
   * After `survey`: sets the room pattern that a penguin of the player in turn would have on each tile
   * where it can land.
   */
  abstract mapRooms(rooms: Ints<u8>): void;

  /** A region that works on the board in the same way as this does. */
  abstract newRegion(): Region;

  protected abstract mapPlayers(): void;

  /** Sets `sharedFish`, the races, the fish that inactive penguins can reach, and the features of tiles. */
  protected abstract measureTiles(): void;

  /** Sets the `penguinInputs` of the active penguins. */
  protected abstract describePenguins(): void;

  @inline
  protected set(player: i32, feature: Feature, amount: i32): void {
    this.features[player * FEATURE_COUNT + feature] = amount;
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
      const unplaced = position.isPlacing ? position.firstPenguin[player + 1] - end : 0;
      this.set(player, Feature.Active, active);
      this.set(player, Feature.UnscoredLastTile, position.isClassic ? 0 : active);
      this.set(player, Feature.Unplaced, min(unplaced, MOST_UNPLACED));
      this.set(player, Feature.SharedTiles, this.sharedTiles);
      this.set(player, Feature.Seated, 1);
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
