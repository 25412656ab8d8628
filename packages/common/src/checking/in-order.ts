import { pMapIterable } from 'p-map';

/** How many results may wait behind a slow one before no more work is begun. */
const MOST_WAITING = 1000;

/** Works on several items at once, and yields the results in the order of the items. */
export function mapInOrder<Item, Result>(
  items: Iterable<Item>,
  concurrency: number,
  work: (item: Item) => Promise<Result>,
): AsyncIterable<Result> {
  return pMapIterable(items, work, { concurrency, backpressure: concurrency + MOST_WAITING });
}
