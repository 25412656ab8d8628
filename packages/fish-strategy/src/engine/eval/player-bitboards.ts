/** A bitboard for each player, with their union and their overlap. */
export class PlayerBitboards {
  readonly low = new Int32Array(4);
  readonly high = new Int32Array(4);
  /** The tiles in at least one of the sets. */
  anyLow = 0;
  anyHigh = 0;
  /** The tiles in at least two. */
  severalLow = 0;
  severalHigh = 0;

  /** Every player's set must then be `set` again. */
  clear(): void {
    this.anyLow = this.anyHigh = 0;
    this.severalLow = this.severalHigh = 0;
  }

  set(player: number, low: number, high: number): void {
    this.low[player] = this.high[player] = 0;
    this.add(player, low, high);
  }

  /** The tiles must be new to the player. */
  add(player: number, low: number, high: number): void {
    this.low[player] |= low;
    this.high[player] |= high;
    this.severalLow |= this.anyLow & low;
    this.severalHigh |= this.anyHigh & high;
    this.anyLow |= low;
    this.anyHigh |= high;
  }

  /** The tiles that are in this player's set and no other. */
  soleLow(player: number): number {
    return this.low[player] & ~this.severalLow;
  }

  soleHigh(player: number): number {
    return this.high[player] & ~this.severalHigh;
  }
}
