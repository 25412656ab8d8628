/** What a level is to be made of. */
export interface Recipe {
  readonly rods: number;
  /** Disconnectors where two wires cross. */
  readonly crossings: number;
  /** Disconnectors that start by cutting a single wire. */
  readonly switches: number;
  /** Forks to two rods that can leave together. */
  readonly pairs: number;
  /** Forks to two rods that are unsafe until a branch is cut. */
  readonly traps: number;
  /** Traps with a third branch. */
  readonly tridents: number;
}

/** The mix for a level of this size. Larger levels bring in the ideas one by one. */
export function recipeFor(rods: number): Recipe {
  const oneEvery = (step: number, first: number): number =>
    rods < first ? 0 : 1 + Math.floor((rods - first) / step);
  return {
    rods,
    crossings: oneEvery(9, 5),
    switches: oneEvery(20, 4),
    pairs: oneEvery(9, 7),
    traps: oneEvery(8, 8),
    tridents: oneEvery(12, 16),
  };
}
