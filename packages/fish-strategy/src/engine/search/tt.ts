import type { Key } from '../position/zobrist.js';

export const MISSING = -1;

// What a stored value says of the true one. An exact value is both bounds.
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = 3;

/** An entry is: the high half of the key, the low half with depth and bound, a value, a move. */
const ENTRY = 4;
const DEPTH_AND_BOUND = 0x3ff;
const MIN_ENTRIES = 2 ** 9;

/** A transposition table of 16 bytes an entry. Each key has two slots: deepest and newest. */
export class Table {
  private readonly words: Int32Array;
  private readonly mask: number;

  constructor(wanted: number, most: number) {
    const entries = 2 ** Math.ceil(Math.log2(Math.max(MIN_ENTRIES, Math.min(wanted, most))));
    this.words = new Int32Array(entries * ENTRY);
    this.mask = entries / 2 - 1;
  }

  /** The slot that holds the key, or `MISSING`. It is good until the next `store`. */
  find(low: number, high: number): number {
    const slot = (low & this.mask) * 2 * ENTRY;
    if (this.holds(slot, low, high)) return slot;
    return this.holds(slot + ENTRY, low, high) ? slot + ENTRY : MISSING;
  }

  findKey(key: Key): number {
    return this.find(key.low, key.high);
  }

  bound(slot: number): number {
    return this.words[slot + 1] & EXACT;
  }

  depth(slot: number): number {
    return (this.words[slot + 1] & DEPTH_AND_BOUND) >> 2;
  }

  value(slot: number): number {
    return this.words[slot + 2];
  }

  move(slot: number): number {
    return this.words[slot + 3];
  }

  store(
    low: number,
    high: number,
    depth: number,
    bound: number,
    value: number,
    move: number,
  ): void {
    const { words } = this;
    let slot = (low & this.mask) * 2 * ENTRY;
    if (this.depth(slot) > depth && !this.holds(slot, low, high)) slot += ENTRY;
    words[slot] = high;
    words[slot + 1] = (low & ~DEPTH_AND_BOUND) | (Math.min(depth, 255) << 2) | bound;
    words[slot + 2] = value;
    words[slot + 3] = move;
  }

  private holds(slot: number, low: number, high: number): boolean {
    return this.words[slot] === high && ((this.words[slot + 1] ^ low) & ~DEPTH_AND_BOUND) === 0
      && this.bound(slot) !== 0;
  }
}
