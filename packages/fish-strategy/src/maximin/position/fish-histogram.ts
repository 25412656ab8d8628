const MAX_FISH = 5;

/** Counts tiles by their number of fish, for a quick bound on what they can give. */
export class FishHistogram {
  private readonly counts = new Int32Array(MAX_FISH + 1);
  private richest = 0;

  /** Adds a tile for the first time. */
  add(fish: number): void {
    this.counts[fish]++;
    if (fish > this.richest) this.richest = fish;
  }

  remove(fish: number): void {
    this.counts[fish]--;
  }

  restore(fish: number): void {
    this.counts[fish]++;
  }

  /** The number of fish that the most tiles have. */
  commonest(): number {
    let best = 1;
    for (let fish = 2; fish <= MAX_FISH; fish++) {
      if (this.counts[fish] > this.counts[best]) best = fish;
    }
    return best;
  }

  /** Whether at most `turns` tiles, of at most `fish` fish each, hold exactly `total`. */
  canSum(turns: number, total: number, fish = this.richest): boolean {
    if (total === 0) return true;
    if (total > turns * fish) return false;
    const most = Math.min(this.counts[fish], turns, Math.floor(total / fish));
    for (let count = most; count >= 0; count--) {
      if (this.canSum(turns - count, total - count * fish, fish - 1)) return true;
    }
    return false;
  }

  /** The fish on the richest tiles, one a turn: no play can gain more. */
  maxGain(turns: number): number {
    let total = 0;
    for (let fish = this.richest; fish > 0; fish--) {
      const count = this.counts[fish];
      if (count >= turns) return total + turns * fish;
      total += count * fish;
      turns -= count;
    }
    return total;
  }
}
