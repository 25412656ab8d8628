import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Seeded chance, in whole numbers only, so that every machine rolls the same. */
export class Dice {
  private readonly random: RandomGenerator;

  constructor(seed: number) {
    this.random = mersenne(seed);
  }

  between(min: number, max: number): number {
    return uniformInt(this.random, min, max);
  }

  /** The item with the lowest cost, once up to `luck` has been added to each. */
  best<T>(items: readonly T[], luck: number, costOf: (item: T) => number): T | undefined {
    let best: T | undefined;
    let least = Infinity;
    for (const item of items) {
      const cost = costOf(item) + this.between(0, luck);
      if (cost < least) [best, least] = [item, cost];
    }
    return best;
  }
}
