import { requireWhole } from '@proj/common/fish';

export function requireSeed(seed: number): void {
  requireWhole('seed', seed, 0, 2 ** 32 - 1);
}

/**
 * Returns the seed of item number `index` in a series that one seed decides, such as the boards of
 * a match. The series of neighbouring seeds lie far apart, so they share no items. Throws a
 * `FishError` unless `seed` is a whole number from 0 to 2^32 - 1.
 */
export function deriveSeed(seed: number, index: number): number {
  requireSeed(seed);
  return (Math.imul(seed, 0x9e3779b1) + index) >>> 0;
}
