import type { Monster } from '@proj/capture';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export const PLAYER = ['--id', '11119999', '--noticed', '1340', '--player', '5,6', '--speed', '90'];

export type Monsters = readonly object[];

export interface Spread {
  /** They lie in a square of so many cells a side. */
  readonly side?: number;
  readonly appears?: readonly [number, number];
  readonly exists?: readonly [number, number];
}

export function monsters(seed: number, count: number, spread: Spread = {}): Monster[] {
  const { side = 10, appears = [1280, 1350], exists = [10, 59] } = spread;
  const random = mersenne(seed);
  return Array.from({ length: count }, (_, index) => ({
    name: `Monster ${index}`,
    latitude: uniformInt(random, 1, side),
    longitude: uniformInt(random, 1, side),
    appears: uniformInt(random, ...appears),
    exists: uniformInt(random, ...exists),
  }));
}

export const FORMATS = {
  CSV: (list: Monsters): string =>
    [Object.keys(list[0]), ...list.map((monster) => Object.values(monster).join())].join('\n'),
  JSON: (list: Monsters): string => JSON.stringify(list),
};
