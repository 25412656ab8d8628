/**
 * A set of small numbers, 32 to a word. An operation on two sets runs over the words of the first,
 * so the second may be longer: its extra words are ignored.
 */
export type Bitset = Int32Array;

export function has(set: Bitset, bit: number): boolean {
  return (set[bit >> 5] & (1 << bit)) !== 0;
}

export function add(set: Bitset, bit: number): void {
  set[bit >> 5] |= 1 << bit;
}

export function remove(set: Bitset, bit: number): void {
  set[bit >> 5] &= ~(1 << bit);
}

// For a few words these loops beat the typed array's own fill and set, which are calls into C++.

export function clear(set: Bitset): void {
  for (let word = 0; word < set.length; word++) set[word] = 0;
}

export function assign(set: Bitset, other: Bitset): void {
  for (let word = 0; word < set.length; word++) set[word] = other[word];
}

export function keepOnly(set: Bitset, other: Bitset): void {
  for (let word = 0; word < set.length; word++) set[word] &= other[word];
}

/** The index of the lowest bit that is set in a word. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function makeSets(count: number, words: number): Bitset[] {
  const sets: Bitset[] = [];
  while (sets.length < count) sets.push(new Int32Array(words));
  return sets;
}

export function isEmpty(set: Bitset): boolean {
  for (let word = 0; word < set.length; word++) if (set[word] !== 0) return false;
  return true;
}

export function size(set: Bitset): number {
  let count = 0;
  for (let word = 0; word < set.length; word++) count += popcount(set[word]);
  return count;
}

/** How many bits are set in a word. */
export function popcount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
