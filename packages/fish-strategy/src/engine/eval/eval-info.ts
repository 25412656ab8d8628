import { isSeveral, lowestBit } from '../position/bits.js';
import { ARC_COUNT, DIRECTION_COUNT, EXIT_COUNT } from '../position/grid.js';
import type { EnginePosition } from '../position/position.js';
import * as F from './features.js';

/** More mobility than this makes a penguin no safer. */
const MAX_MOBILITY = 10;

/** Finds the features that depend on sets of tiles, and calls `addPenguin` for each penguin. */
export interface FeatureExtractor {
  /** What one extraction costs, in nodes. */
  readonly cost: number;
  extract(info: EvalInfo): void;
}

/** What the evaluation has found out about the current position. */
export class EvalInfo {
  /** `FEATURE_COUNT` numbers for each player. */
  readonly features: Int32Array;
  /** By penguin. */
  readonly isActive: Uint8Array;
  /**
   * By player: the fish that its inactive penguins can reach and, under the course rules, the fish
   * under its penguins that can still move.
   */
  readonly securedFish: Int32Array;
  sharedTiles = 0;
  sharedFish = 0;

  constructor(private readonly position: EnginePosition) {
    this.features = new Int32Array(position.playerCount * F.FEATURE_COUNT);
    this.isActive = new Uint8Array(position.places.length);
    this.securedFish = new Int32Array(position.playerCount);
  }

  update(extractor: FeatureExtractor): void {
    const { features, securedFish } = this;
    for (let player = 0; player < securedFish.length; player++) {
      const base = player * F.FEATURE_COUNT;
      securedFish[player] = 0;
      for (let at = base + F.ACTIVE; at < base + F.FEATURE_COUNT; at++) features[at] = 0;
    }
    extractor.extract(this);
    this.addProportions();
  }

  addPenguin(penguin: number, isActive: boolean, safeExits: number): void {
    const { features, position: { places, owners, isClassic, grid, occupancy } } = this;
    const cell = places[penguin];
    const exits = occupancy.exits[cell];
    this.isActive[penguin] = isActive ? 1 : 0;
    if (!isClassic && exits !== 0) this.securedFish[owners[penguin]] += grid.fish[cell];
    if (!isActive) return;

    let mobility = 0;
    for (let open = exits; open !== 0 && mobility < MAX_MOBILITY; open &= open - 1) {
      mobility +=
        EXIT_COUNT[occupancy.exits[grid.neighbours[cell * DIRECTION_COUNT + lowestBit(open)]]];
    }
    const base = owners[penguin] * F.FEATURE_COUNT;
    const hasOneExit = !isSeveral(exits);
    features[base + F.ACTIVE]++;
    features[base + F.MOBILITY] += Math.min(mobility, MAX_MOBILITY);
    if (hasOneExit) features[base + F.ONE_EXIT]++;
    if (safeExits === 1) features[base + F.ONE_SAFE_EXIT]++;
    if (safeExits === 0) features[base + (hasOneExit ? F.ONE_UNSAFE_EXIT : F.NO_SAFE_EXIT)]++;
    if (ARC_COUNT[exits] > 1) features[base + F.AT_A_FORK]++;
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
