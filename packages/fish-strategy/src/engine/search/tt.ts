import type { PackedMove } from '../position/move.js';
import type { ZobristKey } from '../position/zobrist.js';

export const TT_MISS = -1;

// What a stored value says of the true one. An exact value is both bounds.
export const BOUND_LOWER = 1;
export const BOUND_UPPER = 2;
export const BOUND_EXACT = 3;

/** An entry is: the high half of the key, the low half with depth and bound, a value, a move. */
const ENTRY_WORDS = 4;
const DEPTH_AND_BOUND = 0x3ff;
const MIN_ENTRIES = 2 ** 9;

/**
 * A transposition table with 16 bytes an entry and two-tier replacement: each bucket has a
 * depth-preferred slot and an always-replace slot.
 */
export class TranspositionTable {
  private readonly words: Int32Array;
  private readonly mask: number;

  constructor(wantedEntries: number, maxEntries: number) {
    const entries = 2
      ** Math.ceil(Math.log2(Math.max(MIN_ENTRIES, Math.min(wantedEntries, maxEntries))));
    this.words = new Int32Array(entries * ENTRY_WORDS);
    this.mask = entries / 2 - 1;
  }

  /** The slot that holds the key, or `TT_MISS`. It is valid until the next `store`. */
  probe(low: number, high: number): number {
    const slot = (low & this.mask) * 2 * ENTRY_WORDS;
    if (this.holds(slot, low, high)) return slot;
    return this.holds(slot + ENTRY_WORDS, low, high) ? slot + ENTRY_WORDS : TT_MISS;
  }

  probeKey(key: ZobristKey): number {
    return this.probe(key.low, key.high);
  }

  bound(slot: number): number {
    return this.words[slot + 1] & BOUND_EXACT;
  }

  depth(slot: number): number {
    return (this.words[slot + 1] & DEPTH_AND_BOUND) >> 2;
  }

  value(slot: number): number {
    return this.words[slot + 2];
  }

  move(slot: number): PackedMove {
    return this.words[slot + 3];
  }

  store(
    low: number,
    high: number,
    depth: number,
    bound: number,
    value: number,
    move: PackedMove,
  ): void {
    const { words } = this;
    let slot = (low & this.mask) * 2 * ENTRY_WORDS;
    if (this.depth(slot) > depth && !this.holds(slot, low, high)) slot += ENTRY_WORDS;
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
