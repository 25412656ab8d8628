import type { Cell } from '../position/grid.js';
import type { EnginePosition } from '../position/position.js';
import * as F from './features.js';
import { exitPattern, roomPattern } from './patterns.js';

/** Finds the features that depend on sets of tiles, and calls `addPenguin` for each penguin. */
export interface FeatureExtractor {
  /** What one extraction costs, in nodes. */
  readonly cost: number;
  extract(info: EvalInfo): void;
  /** After `extract`: sets `nearTiles` and `nearOwnTiles` for this cell and player. */
  lookAround(cell: Cell, player: number): void;
  /** The free tiles within two steps, and how many of those are the player's slide territory. */
  readonly nearTiles: number;
  readonly nearOwnTiles: number;
}

/** What the evaluation has found out about the current position. */
export class EvalInfo {
  /** `FEATURE_COUNT` numbers for each player. */
  readonly features: Int32Array;
  /** By penguin. */
  readonly isActive: Uint8Array;
  /** By active penguin. */
  readonly exitPatterns: Uint8Array;
  readonly roomPatterns: Uint8Array;
  /**
   * By player: the fish that its inactive penguins can reach and, under the course rules, the fish
   * under its penguins that can still move.
   */
  readonly securedFish: Int32Array;
  sharedTiles = 0;
  sharedFish = 0;

  constructor(private readonly position: EnginePosition, readonly extractor: FeatureExtractor) {
    this.features = new Int32Array(position.playerCount * F.FEATURE_COUNT);
    this.isActive = new Uint8Array(position.places.length);
    this.exitPatterns = new Uint8Array(position.places.length);
    this.roomPatterns = new Uint8Array(position.places.length);
    this.securedFish = new Int32Array(position.playerCount);
  }

  update(): void {
    const { features, securedFish } = this;
    for (let player = 0; player < securedFish.length; player++) {
      const base = player * F.FEATURE_COUNT;
      securedFish[player] = 0;
      for (let at = base + F.ACTIVE; at < base + F.FEATURE_COUNT; at++) features[at] = 0;
    }
    // An extractor sees only the penguins that are on the board.
    if (this.position.placementsLeft > 0) this.isActive.fill(0);
    this.extractor.extract(this);
    this.addProportions();
  }

  addPenguin(penguin: number, isActive: boolean, safeExits: number): void {
    const { features, extractor, position: { places, owners, isClassic, grid, occupancy } } = this;
    const cell = places[penguin];
    const exits = occupancy.exits[cell];
    this.isActive[penguin] = isActive ? 1 : 0;
    if (!isClassic && exits !== 0) this.securedFish[owners[penguin]] += grid.fish[cell];
    if (!isActive) return;

    extractor.lookAround(cell, owners[penguin]);
    this.exitPatterns[penguin] = exitPattern(exits, safeExits);
    this.roomPatterns[penguin] = roomPattern(extractor.nearTiles, extractor.nearOwnTiles);
    const base = owners[penguin] * F.FEATURE_COUNT;
    features[base + F.ACTIVE]++;
    if (!isClassic) features[base + F.UNSCORED_LAST_TILE]++;
  }

  private addProportions(): void {
    const { features, sharedFish } = this;
    let everyone = 0;
    for (let base = 0; base < features.length; base += F.FEATURE_COUNT) {
      everyone += features[base + F.ACTIVE];
    }
    const each = 1 / Math.max(1, everyone);
    for (let base = 0; base < features.length; base += F.FEATURE_COUNT) {
      const part = features[base + F.ACTIVE] * each;
      features[base + F.FAIR_SHARE] = sharedFish * part + 0.5;
      features[base + F.WEIGHTED_TERRITORY] = features[base + F.STEP_TERRITORY] * part + 0.5;
      features[base + F.UNATTENDED_COST] = Math.min(
        features[base + F.UNATTENDED],
        (sharedFish * each + 0.5) | 0,
      );
    }
  }
}
