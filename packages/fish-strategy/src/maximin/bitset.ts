/**
 * A set of small numbers, 32 to a word. An operation on two sets runs over the words of the first,
 * so a longer set can stand in for its own beginning.
 */
export type Bits = Int32Array;

export function has(set: Bits, bit: number): boolean {
  return (set[bit >> 5] & (1 << bit)) !== 0;
}

export function add(set: Bits, bit: number): void {
  set[bit >> 5] |= 1 << bit;
}

export function remove(set: Bits, bit: number): void {
  set[bit >> 5] &= ~(1 << bit);
}

// For a few words these loops beat the typed array's own fill and set, which are calls into C++.

export function clear(set: Bits): void {
  for (let word = 0; word < set.length; word++) set[word] = 0;
}

export function assign(set: Bits, other: Bits): void {
  for (let word = 0; word < set.length; word++) set[word] = other[word];
}

export function addAll(set: Bits, other: Bits): void {
  for (let word = 0; word < set.length; word++) set[word] |= other[word];
}

export function keepOnly(set: Bits, other: Bits): void {
  for (let word = 0; word < set.length; word++) set[word] &= other[word];
}

/** The index of the lowest bit that is set in a word. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function makeSets(count: number, words: number): Bits[] {
  const sets: Bits[] = [];
  while (sets.length < count) sets.push(new Int32Array(words));
  return sets;
}
