import { DIRECTION_COUNT, type Grid } from './grid.js';

/** The directions in which cell numbers grow. Shifting the other way gives the other three. */
const AXES = [1, 2, 3];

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
  private readonly axes = new Int32Array(3 * AXES.length);
  /** Lookup tables for `sumFish`: each word is cut into three parts of up to 11 bits. */
  private readonly sums = new Uint8Array(6 * 2048);

  static fits({ wall, steps }: Grid): boolean {
    return wall <= 64 && Math.max(...steps) < 32;
  }

  constructor({ wall, steps, neighbours, fish }: Grid) {
    this.neighbourMasks = new Int32Array(2 * wall);
    for (let cell = 0; cell < wall; cell++) {
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        const next = neighbours[cell * DIRECTION_COUNT + direction];
        if (next === wall) continue;
        this.neighbourMasks[2 * cell + (next >> 5)] |= 1 << next;
        const axis = AXES.indexOf(direction);
        if (axis < 0) continue;
        this.axes[3 * axis] = steps[direction];
        this.axes[3 * axis + 1 + (cell >> 5)] |= 1 << cell;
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
      nextLow |= ((low & maskLow) << shift) | (downLow(low, high, shift) & maskLow);
      nextHigh |= upHigh(low & maskLow, high & maskHigh, shift) | ((high >>> shift) & maskHigh);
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
      const nextLow = isUp ? (low & maskLow) << shift : downLow(low, high, shift) & maskLow;
      const nextHigh = isUp
        ? upHigh(low & maskLow, high & maskHigh, shift)
        : (high >>> shift) & maskHigh;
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

/** The high word of a set shifted up. */
function upHigh(low: number, high: number, shift: number): number {
  return (high << shift) | (low >>> (32 - shift));
}

/** The low word of a set shifted down. */
function downLow(low: number, high: number, shift: number): number {
  return (low >>> shift) | (high << (32 - shift));
}

/** How many bits are set in each group of four. */
function countByNibble(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}
