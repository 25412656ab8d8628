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

export function addAll(set: Bitset, other: Bitset): void {
  for (let word = 0; word < set.length; word++) set[word] |= other[word];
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
