import type { Cell } from './grid.js';

/** A bit mixer: a one-to-one map of 32-bit numbers under which near inputs look unrelated. */
export function mix32(value: number): number {
  let bits = (value + 0x9e3779b9) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * A 64-bit Zobrist key, in two halves. Each fact that it covers has an id from the functions below.
 */
export class ZobristKey {
  low = 0;
  high = 0;

  clear(): void {
    this.low = this.high = 0;
  }

  /** Adds a fact, or takes it out again. Mixing the id costs less than a table of random keys. */
  toggle(id: number): void {
    const bits = mix32(id);
    this.low ^= bits;
    this.high ^= Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  }

  merge(other: ZobristKey): void {
    this.low ^= other.low;
    this.high ^= other.high;
  }

  copy(other: ZobristKey): void {
    this.low = other.low;
    this.high = other.high;
  }
}

// The low three bits of an id tell its kind.
export const tileId = (cell: Cell): number => cell << 3;
export const penguinId = (cell: Cell, player: number): number => (cell << 3) | (player + 1);
export const turnId = (player: number): number => (player << 3) | 5;
export const leadId = (player: number, lead: number): number => (lead << 5) | (player << 3) | 6;
