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
export const RANGES = {
  latitude: { min: 1, max: 10 },
  longitude: { min: 1, max: 10 },
  appears: { min: 1, max: 1440 },
  exists: { min: 10, max: 59 },
  id: { min: 10_000_000, max: 99_999_999 },
  noticed: { min: 1, max: 1440 },
  speed: { min: 10, max: 200 },
} as const;

export type Field = keyof typeof RANGES;

export const MONSTER_FIELDS = ['latitude', 'longitude', 'appears', 'exists'] as const;
export const PLAYER_FIELDS = ['id', 'noticed', 'latitude', 'longitude', 'speed'] as const;

/** The most monsters in one list. */
export const MAX_MONSTERS = 100_000;
