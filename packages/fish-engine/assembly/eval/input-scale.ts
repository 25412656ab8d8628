import { Position } from '../position/position';
import { higher, truncate } from '../support/numbers';
import { Slice } from '../support/slice';
import { Extractor } from './extractor';
import { Feature, FEATURE_COUNT } from './features';
import { NETWORK_SCALE } from './network-layout';

/** The network is trained on games that have no more than these. */
const MOST_TILES = 128;
const MOST_PENGUINS = 12;

/** The factors are in 16-bit fixed point. */
const ONE = NETWORK_SCALE << 16;

/** Areas go in as eighths of tiles, so that all inputs are of about the same size. */
const ONE_TILE: f64 = ONE / 8;

/**
 * Shows the network a larger game as one of a size that it knows, in which each tile is worth more.
 * That also keeps every input within 16 bits.
 */
export class InputScale {
  /** What one tile of the network's is worth. */
  fishPerTile: f64 = 1;
  /** How much each penguin counts, in 15-bit fixed point. */
  penguinShare: i16 = 0;
  /** The factors for each kind of feature. */
  private fish: v128 = i32x4.splat(0);
  private tiles: v128 = i32x4.splat(0);
  private counts: v128 = i32x4.splat(0);

  @inline
  fit(position: Position, found: Extractor): void {
    let fishInPlay = found.sharedFish, penguins = 0;
    for (let player = 0; player < position.playerCount; player++) {
      fishInPlay += found.feature(player, Feature.Unattended);
      penguins += found.feature(player, Feature.Active);
    }
    const meanFish = position.grid.meanFish;
    this.fishPerTile = higher(meanFish, f64(fishInPlay) / MOST_TILES);
    const perFish = ONE_TILE / this.fishPerTile;
    const perPenguin = penguins <= MOST_PENGUINS ? ONE : ONE * MOST_PENGUINS / penguins;
    this.fish = i32x4.splat(truncate(perFish));
    this.tiles = i32x4.splat(truncate(perFish * meanFish));
    this.counts = i32x4(perPenguin, perPenguin, perPenguin, ONE);
    this.penguinShare = i16((perPenguin - 1) / (ONE >> 15));
  }

  /** Writes the player's features to `inputs`, from `at` on. */
  @inline
  writeFeatures(found: Extractor, player: i32, inputs: Slice<i16>, at: i32): void {
    const features = found.features.stored, first = player * FEATURE_COUNT;
    inputs.write<v128>(at, scaled(features, first, this.fish, this.fish));
    inputs.write<v128>(at + 8, scaled(features, first + 8, this.fish, this.tiles));
    inputs.write<v128>(at + 16, scaled(features, first + 16, this.tiles, this.counts));
  }
}

/** Eight features, of which each four have their own factors. */
function scaled(features: Slice<i32>, first: i32, low: v128, high: v128): v128 {
  return i16x8.narrow_i32x4_s(
    i32x4.shr_s(i32x4.mul(features.vector(first, 0), low), 16),
    i32x4.shr_s(i32x4.mul(features.vector(first, 1), high), 16),
  );
}
