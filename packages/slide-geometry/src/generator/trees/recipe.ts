/** What a level is to be made of. */
export interface Recipe {
  readonly rods: number;
  /** Disconnectors where two wires cross. */
  readonly crossings: number;
  /** Disconnectors that start by cutting a single wire. */
  readonly openDisconnectors: number;
  /** Forks to two rods that can leave together. */
  readonly safeForks: number;
  /** Forks to two rods that are unsafe until a branch is cut. */
  readonly unsafeForks: number;
  /** Unsafe forks with a third branch. */
  readonly threeWayForks: number;
}

/** The mix for a level of this size. Larger levels bring in the ideas one by one. */
export function recipeFor(rods: number): Recipe {
  const oneEvery = (step: number, first: number): number =>
    rods < first ? 0 : 1 + Math.floor((rods - first) / step);
  return {
    rods,
    crossings: oneEvery(9, 5),
    openDisconnectors: oneEvery(20, 4),
    safeForks: oneEvery(9, 7),
    unsafeForks: oneEvery(8, 8),
    threeWayForks: oneEvery(12, 16),
  };
}
