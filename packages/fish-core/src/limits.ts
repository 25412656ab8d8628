/** The most tiles, holes included, on a board padded to a rectangle. */
export const MAX_TILES = 10_000;

/** The most turns of its own that a strategy may be asked to look ahead. */
export const MAX_DEPTH = 64;

export const MAX_FISH = 5;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;

/** Far enough below 2^53 that adding fish to a score is always exact. */
export const MAX_SCORE = 1e15;
