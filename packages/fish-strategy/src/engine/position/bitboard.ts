import { DIRECTION_COUNT, type Grid } from './grid.js';

/**
 * Operations on bitboards: sets of up to 64 cells, each passed as a low and a high 32-bit word. To
 * avoid allocating, an operation leaves its result in `low` and `high`.
 */
export class Bitboard {
  low = 0;
  high = 0;
  thriceLow = 0;
  thriceHigh = 0;
  /** For each cell, the two words of its neighbours. */
  readonly neighbourMasks: Int32Array;
  /** For each axis: its shift, and the two words of the tiles that have a next one along it. */
  private readonly axes = new Int32Array(9);
  /** Lookup tables for `sumFish`: each word is cut into three parts of up to 11 bits. */
  private readonly sums = new Uint8Array(6 * 2048);

  constructor({ wall, numbering: { steps }, neighbours, fish }: Grid) {
    this.neighbourMasks = new Int32Array(2 * wall);
    for (let cell = 0; cell < wall; cell++) {
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        const next = neighbours[cell * DIRECTION_COUNT + direction];
        if (next !== wall) this.neighbourMasks[2 * cell + (next >> 5)] |= 1 << next;
        // Of two opposite directions, the one with the smaller step stands for their axis.
        if (steps[direction] > 32) continue;
        const axis = 3 * (direction % 3);
        this.axes[axis] = steps[direction];
        if (next !== wall) this.axes[axis + 1 + (cell >> 5)] |= 1 << cell;
      }
      const base = (3 * (cell >> 5) + Math.floor((cell & 31) / 11)) * 2048;
      const bit = 1 << ((cell & 31) % 11);
      for (let rest = 0; rest < bit; rest++) {
        this.sums[base + bit + rest] = this.sums[base + rest] + fish[cell];
      }
    }
  }

  /** The fish on the tiles of the set. */
  sumFish(low: number, high: number): number {
    const { sums } = this;
    return sums[low & 2047] + sums[2048 + ((low >> 11) & 2047)] + sums[4096 + (low >>> 22)]
      + sums[6144 + (high & 2047)] + sums[8192 + ((high >> 11) & 2047)]
      + sums[10_240 + (high >>> 22)];
  }

  /** How many tiles the set has. */
  popCount(low: number, high: number): number {
    const nibbles = (countByNibble(low) + countByNibble(high)) | 0;
    return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
  }

  /** The tiles next to the set. */
  dilate(low: number, high: number): void {
    const { axes } = this;
    let nextLow = 0;
    let nextHigh = 0;
    for (let axis = 0; axis < 9; axis += 3) {
      const shift = axes[axis];
      const maskLow = axes[axis + 1];
      const maskHigh = axes[axis + 2];
      nextLow |= up(low & maskLow, high & maskHigh, shift) | (down(low, high, shift) & maskLow);
      nextHigh |= up(high & maskHigh, low & maskLow, shift) | (down(high, low, shift) & maskHigh);
    }
    this.low = nextLow;
    this.high = nextHigh;
  }

  /**
   * The tiles with two or more neighbours in the set. `thriceLow` and `thriceHigh` get those with
   * three.
   */
  countNeighbours(low: number, high: number): void {
    const { axes } = this;
    let onceLow = 0;
    let onceHigh = 0;
    this.low = this.high = 0;
    this.thriceLow = this.thriceHigh = 0;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const axis = 3 * (direction >> 1);
      const shift = axes[axis];
      const maskLow = axes[axis + 1];
      const maskHigh = axes[axis + 2];
      const isUp = (direction & 1) === 0;
      const nextLow = isUp
        ? up(low & maskLow, high & maskHigh, shift)
        : down(low, high, shift) & maskLow;
      const nextHigh = isUp
        ? up(high & maskHigh, low & maskLow, shift)
        : down(high, low, shift) & maskHigh;
      this.thriceLow |= this.low & nextLow;
      this.thriceHigh |= this.high & nextHigh;
      this.low |= onceLow & nextLow;
      this.high |= onceHigh & nextHigh;
      onceLow |= nextLow;
      onceHigh |= nextHigh;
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
        const nextAheadLow = up(aheadLow & maskLow, aheadHigh & maskHigh, shift) & freeLow;
        aheadHigh = up(aheadHigh & maskHigh, aheadLow & maskLow, shift) & freeHigh;
        aheadLow = nextAheadLow;
        const nextBehindLow = down(behindLow, behindHigh, shift) & maskLow & freeLow;
        behindHigh = down(behindHigh, behindLow, shift) & maskHigh & freeHigh;
        behindLow = nextBehindLow;
        allLow |= aheadLow | behindLow;
        allHigh |= aheadHigh | behindHigh;
      }
    }
    this.low = allLow;
    this.high = allHigh;
  }

  /** The set, and the free tiles connected to it. */
  floodFill(low: number, high: number, freeLow: number, freeHigh: number): void {
    for (;;) {
      this.dilate(low, high);
      this.low = low | (this.low & freeLow);
      this.high = high | (this.high & freeHigh);
      if (this.low === low && this.high === high) return;
      low = this.low;
      high = this.high;
    }
  }
}

/** One word of a set that is rotated up, taking in the bits that leave the other word. */
function up(word: number, other: number, shift: number): number {
  return (word << shift) | (other >>> (32 - shift));
}

function down(word: number, other: number, shift: number): number {
  return (word >>> shift) | (other << (32 - shift));
}

/** How many bits are set in each group of four. */
function countByNibble(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}
