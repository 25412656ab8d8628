import { FISH_VALUE } from '../eval/evaluate';
import { MAX_PLAYERS, Position } from '../position/position';
import { higher } from '../support/numbers';
import { Ints, Slice } from '../support/slice';

const UTILITY_OF_A_TILE = 0.06;

/**
 * What an evaluation is worth to each player: its chance to win, plus a little for the margin so
 * that a sure result is not idle.
 */
export class Utilities {
  /** By player, over all the evaluations that were added. */
  readonly sums: Slice<f64> = Slice.zeroed<f64>(MAX_PLAYERS);
  private readonly odds: Slice<f64> = Slice.zeroed<f64>(MAX_PLAYERS);
  /** How large a lead makes a player e times as likely to win. It shrinks as the game goes on. */
  private readonly spread: f64;
  /** Player 0's lead at the root, in spreads. */
  private readonly lead: f64;
  private readonly perUnit: f64;
  private readonly playerCount: i32;

  constructor(position: Position, sharedTiles: i32) {
    const meanFish = position.grid.meanFish;
    const spread = (0.6 + 1.6 * sqrt(f64(sharedTiles) / 48)) * meanFish * FISH_VALUE;
    this.spread = spread;
    this.lead = max(min(f64(position.rootMargin) * FISH_VALUE / spread, 30), -30);
    this.perUnit = UTILITY_OF_A_TILE / (meanFish * FISH_VALUE);
    this.playerCount = position.playerCount;
  }

  add(totals: Ints<i32>): void {
    const odds = this.odds, playerCount = this.playerCount;
    let most: f64 = -Infinity;
    let mean: f64 = 0;
    for (let player = 0; player < playerCount; player++) {
      odds[player] = f64(totals[player]) / this.spread + (player === 0 ? this.lead : 0);
      most = higher(most, odds[player]);
      mean += f64(totals[player]) / playerCount;
    }
    let allOdds: f64 = 0;
    for (let player = 0; player < playerCount; player++) {
      odds[player] = Math.exp(odds[player] - most);
      allOdds += odds[player];
    }
    for (let player = 0; player < playerCount; player++) {
      this.sums[player] += odds[player] / allOdds + this.perUnit * (f64(totals[player]) - mean);
    }
  }
}
