import { isSeveral, lowestBit } from '../position/bits.js';
import { ARC_COUNT, DIRECTION_COUNT, EXIT_COUNT } from '../position/grid.js';
import type { Game } from '../position/position.js';
import * as F from './features.js';

/** More room than this makes a penguin no safer. */
const AMPLE_ROOM = 10;

/** Finds the features that depend on sets of tiles, and tells the survey of each penguin. */
export interface Surveyor {
  /** What one survey costs, in nodes. */
  readonly cost: number;
  fill(survey: Survey): void;
}

/** Who is likely to get which fish, in the game as it stands. */
export class Survey {
  /** `FEATURE_COUNT` numbers for each player. */
  readonly features: Int32Array;
  /** By penguin. */
  readonly isActive: Uint8Array;
  /** By player: the fish within reach of settled penguins, and those owed for leaving a tile. */
  readonly assured: Int32Array;
  sharedTiles = 0;
  sharedFish = 0;

  constructor(private readonly game: Game) {
    this.features = new Int32Array(game.playerCount * F.FEATURE_COUNT);
    this.isActive = new Uint8Array(game.places.length);
    this.assured = new Int32Array(game.playerCount);
  }

  update(surveyor: Surveyor): void {
    const { features, assured } = this;
    for (let player = 0; player < assured.length; player++) {
      const base = player * F.FEATURE_COUNT;
      assured[player] = 0;
      for (let at = base + F.ACTIVE; at < base + F.FEATURE_COUNT; at++) features[at] = 0;
    }
    surveyor.fill(this);
    this.addProportions();
  }

  addPenguin(penguin: number, isActive: boolean, safeExits: number): void {
    const { features, game: { places, owners, isClassic, grid, ice } } = this;
    const cell = places[penguin];
    const exits = ice.exits[cell];
    this.isActive[penguin] = isActive ? 1 : 0;
    if (!isClassic && exits !== 0) this.assured[owners[penguin]] += grid.fish[cell];
    if (!isActive) return;

    let room = 0;
    for (let open = exits; open !== 0 && room < AMPLE_ROOM; open &= open - 1) {
      room += EXIT_COUNT[ice.exits[grid.neighbours[cell * DIRECTION_COUNT + lowestBit(open)]]];
    }
    const base = owners[penguin] * F.FEATURE_COUNT;
    const hasOneExit = !isSeveral(exits);
    features[base + F.ACTIVE]++;
    features[base + F.ROOM] += Math.min(room, AMPLE_ROOM);
    if (hasOneExit) features[base + F.ONE_EXIT]++;
    if (safeExits === 1) features[base + F.ONE_SAFE_EXIT]++;
    if (safeExits === 0) features[base + (hasOneExit ? F.ONE_UNSAFE_EXIT : F.NO_SAFE_EXIT)]++;
    if (ARC_COUNT[exits] > 1) features[base + F.AT_A_FORK]++;
    if (!isClassic) features[base + F.UNPAID]++;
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
      features[base + F.GUARDED] = features[base + F.WALK_WON] * part + 0.5;
      features[base + F.DILEMMA] = Math.min(
        features[base + F.UNATTENDED],
        (sharedFish * each + 0.5) | 0,
      );
    }
  }
}
