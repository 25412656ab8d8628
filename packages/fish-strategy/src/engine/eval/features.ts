// What the evaluation knows of each player, as indices into `EvalInfo.features`.
//
// A tile is shared if several players can get to it, and otherwise private. A penguin is active if
// it is next to a shared tile. A player's territory is the shared tiles that it can get to before
// any other: a Voronoi partition, as in Amazons and Tron. Step territory measures the distance in
// single steps. Slide territory does the same, except that the first step may be a whole slide.

// Fish on shared tiles.
export const STEP_TERRITORY = 0;
export const SLIDE_TERRITORY = 1;
export const BOTH_TERRITORIES = 2;
/** In the player's slide territory, but next to a tile that is not. */
export const FRONTIER = 3;
/** Within reach by single steps that avoid every tile to which another player can slide next. */
export const SHELTERED = 4;
export const ONE_STEP_AWAY = 5;
export const ONE_SLIDE_AWAY_ALONE = 6;
/** All shared fish, times the player's fraction of the active penguins. */
export const FAIR_SHARE = 7;
/** `STEP_TERRITORY`, times the same fraction. */
export const WEIGHTED_TERRITORY = 8;

// Fish on private tiles that only active penguins can get to, by leaving the shared ones.
export const UNATTENDED = 9;
/** The opportunity cost of fetching those: one penguin's share of the shared fish, at most. */
export const UNATTENDED_COST = 10;

/** The features before this one count fish, and the others tiles or penguins. */
export const FISH_FEATURE_COUNT = 11;

// Tiles.
export const TERRITORY_TILES = 11;
/** In the step territory, with three or more free neighbours. */
export const TERRITORY_OPEN_TILES = 12;
export const TERRITORY_DEAD_ENDS = 13;
export const UNATTENDED_DEAD_ENDS = 14;
export const TILES_ONE_STEP_AWAY_ALONE = 15;
export const TILES_ONE_SLIDE_AWAY = 16;

/** The features before this one grow with the board, and the others count active penguins. */
export const AREA_FEATURE_COUNT = 17;

export const ACTIVE = 17;
/** Under the course rules, each will end on a tile that does not score. */
export const UNSCORED_LAST_TILE = 18;

export const FEATURE_COUNT = 19;
