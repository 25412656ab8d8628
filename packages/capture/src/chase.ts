/** A point of the 10 by 10 km grid. Both coordinates are whole kilometres from 1 to 10. */
export interface Cell {
  /** In km, from 1 to 10. */
  readonly latitude: number;
  /** In km, from 1 to 10. */
  readonly longitude: number;
}

/** A monster, which stays on one cell from when it appears until it vanishes. */
export interface Monster extends Cell {
  /**
   * The minute of the player's day at which it appears. In a list it may be on the day before or
   * after, and so be from -1440 to 2880.
   */
  readonly appears: number;
  /** The minutes for which it exists. */
  readonly exists: number;
  /** What to call it in a ranking. */
  readonly name?: string;
}

/** A player, on the cell where the chase starts. */
export interface Player extends Cell {
  /** Eight digits. The last two decide the list that the player is on. */
  readonly id: number;
  /** The minute of the day at which the player notices the monster, and sets off. */
  readonly noticed: number;
  /** In metres a minute. */
  readonly speed: number;
}

/** One player after one monster. The player does not notice it before it appears. */
export interface Chase {
  /** The monster to catch. */
  readonly monster: Monster;
  /** The player who goes after it. */
  readonly player: Player;
}

/** The least and the most of each number. All are whole. */
export const RANGES = Object.freeze({
  latitude: range(1, 10),
  longitude: range(1, 10),
  appears: range(1, 1440),
  exists: range(10, 59),
  id: range(10_000_000, 99_999_999),
  noticed: range(1, 1440),
  speed: range(10, 200),
});

/** When a monster of a list may appear: on the player's day, the day before or the day after. */
export const APPEARS_IN_LIST = range(-1440, 2880);

function range(min: number, max: number): { readonly min: number; readonly max: number } {
  return Object.freeze({ min, max });
}

/** The name of a number of a monster or a player. */
export type Field = keyof typeof RANGES;

export const MONSTER_FIELDS = ['latitude', 'longitude', 'appears', 'exists'] as const;
export const PLAYER_FIELDS = ['id', 'noticed', 'latitude', 'longitude', 'speed'] as const;

/** The most monsters in one list. */
export const MAX_MONSTERS = 100_000;

export function disappearanceOf({ appears, exists }: Monster): number {
  return appears + exists;
}
