import { Move } from '../position/move';
import { Key } from '../position/zobrist';
import { allocateZeroed } from '../support/arena';

/** What a stored value says of the true one. An exact value is both bounds. */
export const enum Bound {
  None,
  Lower,
  Upper,
  Exact,
}

const DEPTH_AND_BOUND: u64 = 0x3ff;
const MIN_ENTRIES = 1 << 9;
const CACHE_LINE: usize = 64;

/** 16 bytes of a table. It holds what `probe` found until the next `store`. */
@unmanaged @final
export class Entry {
  /** The key, with the depth and the bound in place of its lowest bits. */
  private tag: u64 = 0;
  value: i32 = 0;
  move: Move = 0;

  @inline
  get bound(): Bound {
    return i32(this.tag) & Bound.Exact;
  }

  @inline
  get depth(): i32 {
    return i32(this.tag & DEPTH_AND_BOUND) >> 2;
  }

  @inline
  holds(key: Key): bool {
    return (this.tag ^ key) <= DEPTH_AND_BOUND && this.bound !== Bound.None;
  }

  @inline
  set(key: Key, depth: i32, bound: Bound, value: i32, move: Move): void {
    this.tag = (key & ~DEPTH_AND_BOUND) | u64((min(depth, 255) << 2) | bound);
    this.value = value;
    this.move = move;
  }
}

/**
 * A transposition table with two-tier replacement: each bucket has a depth-preferred entry and an
 * always-replace entry.
 */
export class TranspositionTable {
  private readonly start: usize;
  private readonly mask: u32;

  constructor(wantedEntries: f64, maxEntries: i32) {
    let entries = MIN_ENTRIES;
    while (entries < maxEntries && f64(entries) < wantedEntries) entries *= 2;
    const block = allocateZeroed(usize(entries) * offsetof<Entry>() + CACHE_LINE);
    this.start = (block + CACHE_LINE) & ~(CACHE_LINE - 1);
    this.mask = entries / 2 - 1;
  }

  @inline
  probe(key: Key): Entry | null {
    const deep = this.entryFor(key, 0), recent = this.entryFor(key, 1);
    if (deep.holds(key)) return deep;
    return recent.holds(key) ? recent : null;
  }

  store(key: Key, depth: i32, bound: Bound, value: i32, move: Move): void {
    const deep = this.entryFor(key, 0);
    const entry = deep.depth > depth && !deep.holds(key) ? this.entryFor(key, 1) : deep;
    entry.set(key, depth, bound, value, move);
  }

  @inline
  private entryFor(key: Key, tier: u32): Entry {
    return changetype<Entry>(this.start + (2 * (u32(key) & this.mask) + tier) * offsetof<Entry>());
  }
}
