import type { Bitset } from '../position/bitset.js';

// An entry is the turns left, the fewest fish that cannot be gained, and then the position.
const TURNS = 0;
const LEAST_REFUTED = 1;
const HEADER = 2;

const FIRST_CAPACITY = 64;
const MAX_BYTES = 16 * 2 ** 20;

/** With fewer turns left, searching again is cheaper than looking up. */
const MIN_TURNS = 3;

/**
 * A transposition table of the mover's losses. It compares whole positions, never just hashes, so
 * it cannot change an answer. It starts empty and grows with the search, up to a fixed size.
 */
export class TranspositionTable {
  private readonly bitboards: Bitset;
  private readonly entryLength: number;
  private entries: Int32Array | undefined;
  private capacity = 0;
  private writes = 0;

  /** The position is always read from the first `keyLength` words of `bitboards`. */
  constructor(bitboards: Bitset, keyLength: number) {
    this.bitboards = bitboards;
    this.entryLength = HEADER + keyLength;
  }

  /** Whether it is known that `need` fish cannot be gained in the present position. */
  isLoss(turns: number, need: number): boolean {
    const { entries } = this;
    if (turns < MIN_TURNS || !entries) return false;
    const at = this.slot(turns, this.bitboards, 0);
    return need >= entries[at + LEAST_REFUTED] && this.matches(entries, at, turns);
  }

  /** Records a loss in the present position. */
  store(turns: number, need: number): void {
    if (turns < MIN_TURNS) return;
    const entries = this.entriesWithRoom();
    const at = this.slot(turns, this.bitboards, 0);
    entries[at + TURNS] = turns;
    entries[at + LEAST_REFUTED] = need;
    for (let word = HEADER; word < this.entryLength; word++) {
      entries[at + word] = this.bitboards[word - HEADER];
    }
  }

  private slot(turns: number, key: Int32Array, start: number): number {
    let hash = turns;
    for (let word = start, end = start + this.entryLength - HEADER; word < end; word++) {
      hash = Math.imul(hash ^ key[word], 0x9e3779b1);
      hash ^= hash >>> 16;
    }
    return (hash & (this.capacity - 1)) * this.entryLength;
  }

  private matches(entries: Int32Array, at: number, turns: number): boolean {
    if (entries[at + TURNS] !== turns) return false;
    for (let word = HEADER; word < this.entryLength; word++) {
      if (entries[at + word] !== this.bitboards[word - HEADER]) return false;
    }
    return true;
  }

  private entriesWithRoom(): Int32Array {
    const { entries: old, entryLength } = this;
    if (old && (2 * old.byteLength > MAX_BYTES || ++this.writes < this.capacity)) return old;

    this.capacity = old ? 2 * this.capacity : FIRST_CAPACITY;
    const entries = new Int32Array(this.capacity * entryLength);
    for (let from = 0; old && from < old.length; from += entryLength) {
      if (old[from + TURNS] === 0) continue;
      const to = this.slot(old[from + TURNS], old, from + HEADER);
      for (let word = 0; word < entryLength; word++) entries[to + word] = old[from + word];
    }
    this.entries = entries;
    return entries;
  }
}
