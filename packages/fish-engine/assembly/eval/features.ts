// What the evaluation knows of each player.
//
// A tile is shared if several players can get to it, and otherwise private. A penguin is active if
// it is next to a shared tile. A player's territory is the shared tiles that it can get to before
// any other: a Voronoi partition, as in Amazons and Tron. Step territory measures the distance in
// single steps. Slide territory does the same, except that the first step may be a whole slide.

/** `InputScale` relies on this order: twelve count fish, eight tiles, and three penguins. */
export const enum Feature {
  // Fish on shared tiles.
  StepTerritory,
  SlideTerritory,
  BothTerritories,
  /** In the player's slide territory, but next to a tile that is not. */
  Frontier,
  /** Within reach by single steps that avoid every tile to which another player can slide next. */
  Sheltered,
  OneStepAway,
  OneStepAwayAlone,
  OneSlideAwayAlone,
  /** All shared fish, times the player's fraction of the active penguins. */
  FairShare,
  /** `StepTerritory`, times the same fraction. */
  WeightedTerritory,

  /** Fish on private tiles that only active penguins can get to, by leaving the shared ones. */
  Unattended,
  /** The opportunity cost of fetching those: one penguin's share of the shared fish, at most. */
  UnattendedCost,

  // Tiles.
  TerritoryTiles,
  /** In the step territory, with three or more free neighbours. */
  TerritoryOpenTiles,
  TerritoryDeadEnds,
  UnattendedDeadEnds,
  TilesOneStepAwayAlone,
  TilesOneSlideAway,
  ShelteredTiles,
  SharedTiles,

  // Penguins.
  Active,
  /** Under the course rules, each will end on a tile that does not score. */
  UnscoredLastTile,
  /** Those still to place, up to `MOST_UNPLACED`. */
  Unplaced,

  /** Always 1. */
  Seated,
}

export const FEATURE_COUNT = 24;
export const MOST_UNPLACED = 4;
