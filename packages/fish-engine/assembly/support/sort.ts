import { Slice } from './slice';

/**
 * A stable merge sort, in place. The library's frees its buffers, which would leave used memory where
 * the arena takes it to be zero.
 */
export function sort<T>(items: T[], precedes: (a: T, b: T) => bool): T[] {
  const count = items.length;
  const runs = items.slice();
  for (let width = 1; width < count; width *= 2) {
    for (let index = 0; index < count; index++) runs[index] = items[index];
    for (let start = 0; start < count; start += 2 * width) {
      const middle = min(start + width, count);
      const end = min(middle + width, count);
      for (let at = start, left = start, right = middle; at < end; at++) {
        const isRight = left === middle || (right < end && precedes(runs[right], runs[left]));
        items[at] = runs[isRight ? right++ : left++];
      }
    }
  }
  return items;
}

/** The lowest `count` of the keys, in order. Of very many keys, most need only one comparison. */
export function lowest(keys: Slice<i64>, count: i32): i64[] {
  const kept: i64[] = [];
  let limit = i64.MAX_VALUE;
  for (let index = 0; index < keys.length; index++) {
    if (keys[index] >= limit || kept.push(keys[index]) < 2 * count) continue;
    limit = sort<i64>(kept, isLower)[count];
    kept.length = count;
  }
  return sort<i64>(kept, isLower).slice(0, count);
}

function isLower(a: i64, b: i64): bool {
  return a < b;
}
