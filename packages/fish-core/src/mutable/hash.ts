// Zobrist hashing, with keys that are computed from their features and not kept in a table.

const LOW_SEED = 0x3c6ef372;
const HIGH_SEED = 0x510e527f;

/** Spreads a change in any bit over all 32. The constants are those of MurmurHash3's finaliser. */
function scramble(value: number): number {
  const once = Math.imul(value ^ value >>> 16, 0x85ebca6b);
  const twice = Math.imul(once ^ once >>> 13, 0xc2b2ae35);
  return twice ^ twice >>> 16;
}

/** The hash of a set of features, each of which is a 32-bit integer. */
export class SetHash {
  private low = 0;
  private high = 0;

  /** Adds a feature, or takes it away again. */
  toggle(feature: number): void {
    this.low ^= scramble(feature + LOW_SEED | 0);
    this.high ^= scramble(feature + HIGH_SEED | 0);
  }

  copyFrom(other: SetHash): void {
    this.low = other.low;
    this.high = other.high;
  }

  /** As many of the bits as a number can hold. */
  value(): number {
    return (this.high >>> 11) * 2 ** 32 + (this.low >>> 0);
  }
}

// The top bits of a feature say what kind it is, and the next two whose it is.
const PENGUIN = 1 << 29;
const SCORE = 2 << 29;
const TURN = 3 << 29;
const COLOR_SHIFT = 27;

export function tileFeature(tile: number, fish: number): number {
  return tile << 3 | fish;
}

export function penguinFeature(color: number, tile: number): number {
  return PENGUIN | color << COLOR_SHIFT | tile;
}

/** Scores that differ by a multiple of 2^27 collide, and no game has room for such a difference. */
export function scoreFeature(color: number, score: number): number {
  return SCORE | color << COLOR_SHIFT | score & (1 << COLOR_SHIFT) - 1;
}

export function turnFeature(color: number): number {
  return TURN | color << COLOR_SHIFT;
}
