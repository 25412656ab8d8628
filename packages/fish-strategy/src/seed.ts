import { requireWhole } from '@proj/fish-core/problems';

export function requireSeed(seed: number): void {
  requireWhole('seed', seed, 0, 2 ** 32 - 1);
}
