import type { NetworkTraining } from './train-network.js';

/** The engine plays so many games, and its models are then fitted further. */
export interface Generation extends NetworkTraining {
  readonly games: number;
  /** For each turn. */
  readonly nodes: number;
  /** How many of the latest generations the network learns from. */
  readonly window: number;
}

/**
 * What the end of a game teaches gets back to its start only over many generations. So the early ones
 * are many and small, and trust the game more than their own search.
 */
export const DUEL_GENERATIONS: readonly Generation[] = [
  ...times(10, { games: 1000, nodes: 300, window: 3, epochs: 2, rate: 0.004, lambda: 0.9 }),
  ...times(10, { games: 2000, nodes: 500, window: 4, epochs: 2, rate: 0.004, lambda: 0.9 }),
  ...times(6, { games: 6000, nodes: 600, window: 4, epochs: 2, rate: 0.004, lambda: 0.85 }),
  ...times(3, { games: 16_000, nodes: 600, window: 4, epochs: 2, rate: 0.005, lambda: 0.8 }),
  { games: 16_000, nodes: 600, window: 10, epochs: 6, rate: 0.006, lambda: 0.8 },
  { games: 4000, nodes: 600, window: 11, epochs: 12, rate: 0.006, lambda: 0.8 },
];

export const CROWD_GENERATIONS: readonly Generation[] = [
  ...times(8, { games: 1000, nodes: 300, window: 3, epochs: 2, rate: 0.004, lambda: 0.85 }),
  ...times(6, { games: 4000, nodes: 400, window: 3, epochs: 2, rate: 0.004, lambda: 0.8 }),
  ...times(2, { games: 13_000, nodes: 400, window: 3, epochs: 2, rate: 0.005, lambda: 0.8 }),
  { games: 14_000, nodes: 400, window: 9, epochs: 6, rate: 0.006, lambda: 0.8 },
];

function times(count: number, generation: Generation): Generation[] {
  return Array<Generation>(count).fill(generation);
}
