import { FISH_VALUE } from '../eval/evaluate';
import { MAX_PLAYERS, Position } from '../position/position';
import { higher } from '../support/numbers';
import { Ints, Slice } from '../support/slice';

const UTILITY_OF_A_TILE = 0.02;

/**
 * What an evaluation is worth to each player: its chance to win, plus a little for the margin so
 * that a sure result is not idle.
 */
export class Utilities {
  readonly byPlayer: Slice<f64> = Slice.zeroed<f64>(MAX_PLAYERS);
  /** How large a lead makes a player e times as likely to win. It shrinks as the game goes on. */
  private readonly spread: f64;
  /** Player 0's lead at the root, in spreads. */
  private readonly lead: f64;
  private readonly perUnit: f64;
  private readonly playerCount: i32;

  constructor(position: Position, sharedTiles: i32) {
    const meanFish = position.grid.meanFish;
    const spread = (0.7 + 1.8 * sqrt(f64(sharedTiles) / 48)) * meanFish * FISH_VALUE;
    this.spread = spread;
    this.lead = max(min(f64(position.rootMargin) * FISH_VALUE / spread, 30), -30);
    this.perUnit = UTILITY_OF_A_TILE / (meanFish * FISH_VALUE);
    this.playerCount = position.playerCount;
  }

  update(totals: Ints<i32>): void {
    const utilities = this.byPlayer, playerCount = this.playerCount;
    let most: f64 = -Infinity;
    let mean: f64 = 0;
    for (let player = 0; player < playerCount; player++) {
      utilities[player] = f64(totals[player]) / this.spread + (player === 0 ? this.lead : 0);
      most = higher(most, utilities[player]);
      mean += f64(totals[player]) / playerCount;
    }
    let odds: f64 = 0;
    for (let player = 0; player < playerCount; player++) {
      utilities[player] = Math.exp(utilities[player] - most);
      odds += utilities[player];
    }
    for (let player = 0; player < playerCount; player++) {
      utilities[player] = utilities[player] / odds + this.perUnit * (f64(totals[player]) - mean);
    }
  }
}
