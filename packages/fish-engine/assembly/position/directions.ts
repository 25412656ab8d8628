/** Directions are numbered clockwise from north. A set of them is six bits. */
export const DIRECTION_COUNT = 6;

export const NORTH = 0;
export const NORTH_EAST = 1;
export const SOUTH_EAST = 2;
export const SOUTH = 3;
export const SOUTH_WEST = 4;
export const NORTH_WEST = 5;

export function opposite(direction: i32): i32 {
  return direction + select(3, -3, direction < 3);
}

/**
 * How many runs of adjacent directions a set has. A tile whose exits form two or more may be an
 * articulation point, whose loss splits its region.
 */
export function arcCount(directions: i32): i32 {
  return popcnt(directions & ~((directions << 1) | (directions >> 5)));
}

/** The set, turned so that `direction` becomes the first. */
export function turned(directions: i32, direction: i32): i32 {
  return ((directions | (directions << DIRECTION_COUNT)) >> direction) & 63;
}
