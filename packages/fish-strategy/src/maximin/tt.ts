import type { Bitset } from './bitset.js';

// An entry is the turns left, the most fish proven, the fewest refuted, and then the position.
const TURNS = 0;
const MOST_PROVEN = 1;
const LEAST_REFUTED = 2;
const HEADER = 3;

const FIRST_CAPACITY = 64;
const MAX_BYTES = 16 * 2 ** 20;
const UNBOUNDED = 2 ** 30;

/** With fewer turns left, searching again is cheaper than looking up. */
const MIN_TURNS = 3;

/**
 * A transposition table of bounds on the gain. It compares whole positions, never just hashes, so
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

  /** Whether `need` fish can be gained in the present position, if that is known. */
  probe(turns: number, need: number): boolean | undefined {
    const { entries } = this;
    if (turns < MIN_TURNS || !entries) return undefined;
    const at = this.slot(turns, this.bitboards, 0);
    if (!this.matches(entries, at, turns)) return undefined;
    if (need <= entries[at + MOST_PROVEN]) return true;
    return need >= entries[at + LEAST_REFUTED] ? false : undefined;
  }

  store(turns: number, need: number, canGain: boolean): void {
    if (turns < MIN_TURNS) return;
    const entries = this.entriesWithRoom();
    const at = this.slot(turns, this.bitboards, 0);
    if (!this.matches(entries, at, turns)) {
      entries[at + TURNS] = turns;
      entries[at + MOST_PROVEN] = 0;
      entries[at + LEAST_REFUTED] = UNBOUNDED;
      for (let word = HEADER; word < this.entryLength; word++) {
        entries[at + word] = this.bitboards[word - HEADER];
      }
    }
    entries[at + (canGain ? MOST_PROVEN : LEAST_REFUTED)] = need;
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
