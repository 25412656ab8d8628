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
