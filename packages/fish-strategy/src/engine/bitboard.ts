import { DIRECTION_COUNT, type Grid } from './grid.js';

/** The directions in which cell numbers grow. Shifting the other way gives the other three. */
const AXES = [1, 2, 3];

/**
 * Sets of up to 64 cells, each passed as a low and a high word. So as not to allocate, an operation
 * leaves its resulting set in `low` and `high`.
 */
export class Bitboard {
  low = 0;
  high = 0;
  /** For each cell, the two words of its neighbours. */
  readonly around: Int32Array;
  /** For each axis: its shift, and the two words of the tiles that have a next one along it. */
  private readonly axes = new Int32Array(3 * AXES.length);
  /** For each byte of a set and each value of it: `tally`. */
  private readonly tallies = new Int32Array(8 * 256);

  static fits({ wall, steps }: Grid): boolean {
    return wall <= 64 && Math.max(...steps) < 32;
  }

  constructor({ wall, steps, neighbours, fish }: Grid) {
    this.around = new Int32Array(2 * wall);
    for (let cell = 0; cell < wall; cell++) {
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        const next = neighbours[cell * DIRECTION_COUNT + direction];
        if (next === wall) continue;
        this.around[2 * cell + (next >> 5)] |= 1 << next;
        const axis = AXES.indexOf(direction);
        if (axis < 0) continue;
        this.axes[3 * axis] = steps[direction];
        this.axes[3 * axis + 1 + (cell >> 5)] |= 1 << cell;
      }
      const base = (cell >> 3) * 256;
      const bit = 1 << (cell & 7);
      for (let rest = 0; rest < bit; rest++) {
        this.tallies[base + bit + rest] = this.tallies[base + rest] + (fish[cell] << 8) + 1;
      }
    }
  }

  /** The set's fish times 256, plus its number of tiles. */
  tally(low: number, high: number): number {
    const { tallies } = this;
    return tallies[low & 255] + tallies[256 + ((low >> 8) & 255)]
      + tallies[512 + ((low >> 16) & 255)] + tallies[768 + (low >>> 24)]
      + tallies[1024 + (high & 255)] + tallies[1280 + ((high >> 8) & 255)]
      + tallies[1536 + ((high >> 16) & 255)] + tallies[1792 + (high >>> 24)];
  }

  /** The tiles next to the set. */
  spread(low: number, high: number): void {
    const { axes } = this;
    let nextLow = 0;
    let nextHigh = 0;
    for (let axis = 0; axis < 9; axis += 3) {
      const shift = axes[axis];
      const maskLow = axes[axis + 1];
      const maskHigh = axes[axis + 2];
      nextLow |= ((low & maskLow) << shift) | (downLow(low, high, shift) & maskLow);
      nextHigh |= upHigh(low & maskLow, high & maskHigh, shift) | ((high >>> shift) & maskHigh);
    }
    this.low = nextLow;
    this.high = nextHigh;
  }

  /** The tiles next to at least two of the set. */
  spreadTwice(low: number, high: number): void {
    const { axes } = this;
    let onceLow = 0;
    let onceHigh = 0;
    this.low = this.high = 0;
    for (let axis = 0; axis < 9; axis += 3) {
      const shift = axes[axis];
      const aheadLow = (low & axes[axis + 1]) << shift;
      const aheadHigh = upHigh(low & axes[axis + 1], high & axes[axis + 2], shift);
      const behindLow = downLow(low, high, shift) & axes[axis + 1];
      const behindHigh = (high >>> shift) & axes[axis + 2];
      this.low |= (aheadLow & behindLow) | (onceLow & (aheadLow | behindLow));
      this.high |= (aheadHigh & behindHigh) | (onceHigh & (aheadHigh | behindHigh));
      onceLow |= aheadLow | behindLow;
      onceHigh |= aheadHigh | behindHigh;
    }
  }

  /** The free tiles that are one slide from the set. */
  slide(low: number, high: number, freeLow: number, freeHigh: number): void {
    const { axes } = this;
    let allLow = 0;
    let allHigh = 0;
    for (let axis = 0; axis < 9; axis += 3) {
      const shift = axes[axis];
      const maskLow = axes[axis + 1];
      const maskHigh = axes[axis + 2];
      let aheadLow = low;
      let aheadHigh = high;
      let behindLow = low;
      let behindHigh = high;
      while ((aheadLow | aheadHigh | behindLow | behindHigh) !== 0) {
        aheadHigh = upHigh(aheadLow & maskLow, aheadHigh & maskHigh, shift) & freeHigh;
        aheadLow = ((aheadLow & maskLow) << shift) & freeLow;
        behindLow = downLow(behindLow, behindHigh, shift) & maskLow & freeLow;
        behindHigh = (behindHigh >>> shift) & maskHigh & freeHigh;
        allLow |= aheadLow | behindLow;
        allHigh |= aheadHigh | behindHigh;
      }
    }
    this.low = allLow;
    this.high = allHigh;
  }

  /** The set, and the free tiles connected to it. */
  flood(low: number, high: number, freeLow: number, freeHigh: number): void {
    for (;;) {
      this.spread(low, high);
      this.low = low | (this.low & freeLow);
      this.high = high | (this.high & freeHigh);
      if (this.low === low && this.high === high) return;
      low = this.low;
      high = this.high;
    }
  }
}

/** The high word of a set shifted up. */
function upHigh(low: number, high: number, shift: number): number {
  return (high << shift) | (low >>> (32 - shift));
}

/** The low word of a set shifted down. */
function downLow(low: number, high: number, shift: number): number {
  return (low >>> shift) | (high << (32 - shift));
}
