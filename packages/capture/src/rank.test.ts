import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chases, monsters } from '../test/chases.js';
import { assess, rankMonsters } from './index.js';

test('monsters rank by verdict, lateness, distance and the order given; coming ones go last', () => {
  const player = { id: 10_000_000, noticed: 100, latitude: 1, longitude: 1, speed: 100 };
  const at = (name, latitude, appears, exists) => ({
    name,
    latitude,
    longitude: 1,
    appears,
    exists,
  });
  const ranked = rankMonsters(player, [
    at('later', 1, 200, 10),
    at('gone', 1, 1, 10),
    at('on time, far', 3, 100, 20),
    at('on time, z', 2, 100, 10),
    at('soon', 9, 101, 10),
    at('on time, a', 2, 90, 20),
    at('early, far', 4, 100, 50),
  ]);
  expect(ranked.map(({ monster }) => monster.name)).toEqual([
    'early, far',
    'on time, z',
    'on time, a',
    'on time, far',
    'gone',
    'soon',
    'later',
  ]);
  expect(ranked.at(-2)).toMatchObject({ status: 'not-appeared', index: 4, distance: 8000 });
});

test('every monster is listed once, with its own assessment', () => {
  fc.assert(fc.property(chases, fc.array(monsters), ({ player }, list) => {
    const ranked = rankMonsters(player, Object.freeze(list));
    expect(ranked.map(({ index }) => index).sort((a, b) => a - b)).toEqual([...list.keys()]);
    for (const entry of ranked) {
      const monster = list[entry.index];
      expect(entry.monster).toEqual(monster);
      expect(entry).toMatchObject(
        monster.appears > player.noticed ? { status: 'not-appeared' } : assess({ monster, player }),
      );
    }
  }));
});
