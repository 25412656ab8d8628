import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Seeded random numbers. They are whole, so that every machine draws the same. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)];
  }

  /** The item with the lowest cost, once up to `noise` has been added to each. */
  pickCheapest<T>(items: readonly T[], noise: number, costOf: (item: T) => number): T | undefined {
    let best: T | undefined;
    let least = Infinity;
    for (const item of items) {
      const cost = costOf(item) + this.between(0, noise);
      if (cost < least) [best, least] = [item, cost];
    }
    return best;
  }
}
