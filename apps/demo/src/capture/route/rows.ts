import { APPEARS_IN_LIST, type Monster, RANGES } from '@proj/capture';
import { escapeControls } from '@proj/common';
import * as v from 'valibot';

/** A monster in few characters, so that a long list fits the browser's storage. */
export type Row = readonly [
  latitude: number,
  longitude: number,
  appears: number,
  exists: number,
  name?: string | null,
];

function inRange({ min, max }: typeof APPEARS_IN_LIST): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** In format 1, `appears` was always on the player's day. */
export const rowSchema = v.tuple([
  inRange(RANGES.latitude),
  inRange(RANGES.longitude),
  inRange(APPEARS_IN_LIST),
  inRange(RANGES.exists),
  v.nullish(v.string()),
]);

export function rowOf({ latitude, longitude, appears, exists, name }: Monster): Row {
  const numbers = [latitude, longitude, appears, exists] as const;
  return name === undefined ? numbers : [...numbers, name];
}

export function monsterOf([latitude, longitude, appears, exists, name]: Row): Monster {
  return { ...typeof name === 'string' && { name }, latitude, longitude, appears, exists };
}

export function nameOf({ name }: Pick<Monster, 'name'>, number: number): string {
  return escapeControls(name ?? `Monster ${number}`);
}

export function monsterCount(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'monster' : 'monsters'}`;
}
