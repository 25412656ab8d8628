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
