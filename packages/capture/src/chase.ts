/** A point of the 10 by 10 km grid. Both coordinates are whole kilometres from 1 to 10. */
export interface Cell {
  readonly latitude: number;
  readonly longitude: number;
}

export interface Monster extends Cell {
  /** The minute of the day at which it appears. */
  readonly appears: number;
  /** The minutes for which it exists. */
  readonly exists: number;
  readonly name?: string;
}

export interface Player extends Cell {
  /** Eight digits. The last two decide the list that the player is on. */
  readonly id: number;
  /** The minute of the day at which the player notices the monster, and sets off. */
  readonly noticed: number;
  /** In metres a minute. */
  readonly speed: number;
}

/** The player does not notice the monster before it appears. */
export interface Chase {
  readonly monster: Monster;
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

function range(min: number, max: number): { readonly min: number; readonly max: number } {
  return Object.freeze({ min, max });
}

export type Field = keyof typeof RANGES;

export const MONSTER_FIELDS = ['latitude', 'longitude', 'appears', 'exists'] as const;
export const PLAYER_FIELDS = ['id', 'noticed', 'latitude', 'longitude', 'speed'] as const;

/** The most monsters in one list. */
export const MAX_MONSTERS = 100_000;

export function disappearanceOf({ appears, exists }: Monster): number {
  return appears + exists;
}
