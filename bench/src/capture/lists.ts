import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export const PLAYER = ['--id', '11119999', '--noticed', '1340', '--player', '5,6', '--speed', '90'];

export type Monsters = Record<string, string | number>[];

export function monsters(seed: number, count: number): Monsters {
  const random = mersenne(seed);
  return Array.from({ length: count }, (_, index) => ({
    name: `Monster ${index}`,
    latitude: uniformInt(random, 1, 10),
    longitude: uniformInt(random, 1, 10),
    appears: uniformInt(random, 1280, 1350),
    exists: uniformInt(random, 10, 59),
  }));
}

export const FORMATS = {
  CSV: (list: Monsters): string =>
    [Object.keys(list[0]), ...list.map((monster) => Object.values(monster))].join('\n'),
  JSON: (list: Monsters): string => JSON.stringify(list),
};
