import { requireWhole } from '@proj/common/fish';

export function requireSeed(seed: number): void {
  requireWhole('seed', seed, 0, 2 ** 32 - 1);
}
