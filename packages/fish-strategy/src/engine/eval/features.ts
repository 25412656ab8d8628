// What the evaluation knows of each player, as indices into `Survey.features` and `WEIGHTS`.
//
// A tile is shared if several players can get to it, and otherwise private. A penguin next to a
// shared tile is active, and any other is settled. Shared tiles are raced for twice: in the walk,
// every player spreads one step at a time, and the dash is the same but starts with a slide.

// Fish on shared tiles.
export const WALK_WON = 0;
export const DASH_WON = 1;
export const BOTH_WON = 2;
/** Won in the dash, but next to a tile that was not. */
export const DASH_FRONT = 3;
/** Within walking reach without setting foot where another player can slide at once. */
export const SHELTERED = 4;
export const ONE_STEP_AWAY = 5;
export const ONE_SLIDE_AWAY_ALONE = 6;
/** All shared fish, times the player's part of the active penguins. */
export const FAIR_SHARE = 7;
/** `WALK_WON`, times the same part. */
export const GUARDED = 8;

// Fish on private tiles that no settled penguin can get to.
export const UNATTENDED = 9;
/** As many of those as a penguin would give up in shared fish by going there. */
export const DILEMMA = 10;

/** The features before this one count fish, and the others tiles or penguins. */
export const FIRST_COUNT = 11;

// Tiles.
export const WALK_WON_TILES = 11;
/** Won in the walk, with three or more free neighbours. */
export const OPEN_TILES_WON = 12;
export const DEAD_ENDS_WON = 13;
export const DEAD_ENDS_UNATTENDED = 14;
export const TILES_ONE_STEP_AWAY_ALONE = 15;
export const TILES_ONE_SLIDE_AWAY = 16;

// Active penguins. An exit is a free neighbour, and safe if no other player can slide there at once.
export const ACTIVE = 17;
/** The exits of their exits, up to an ample number for each penguin. */
export const ROOM = 18;
export const ONE_EXIT = 19;
export const ONE_SAFE_EXIT = 20;
export const NO_SAFE_EXIT = 21;
export const ONE_UNSAFE_EXIT = 22;
/** Their exits are not all side by side. */
export const AT_A_FORK = 23;
/** Under the standard rules, each will end on a tile that does not score. */
export const UNPAID = 24;

export const FEATURE_COUNT = 25;
