import { expect, test } from 'vitest';
import { campaignLevel } from '../campaign.js';
import { findUnknownKeys, parseLevel } from '../index.js';
import { reasonAt } from './path.js';

test.each([
  [[], 'why'],
  [['rods'], '"rods": why'],
  [['rods', 10, 'tip'], '"tip" of the 11th rod: why'],
  [['rods', 21, 'arcs', 2, 'at', 0], 'the 1st item of "at" of the 3rd arc of the 22nd rod: why'],
  [['wires', 3, 'via', 0], 'the 1st point of the 4th wire: why'],
])('the path %j is put in words', (path, reason) => {
  expect(reasonAt(path, 'why')).toBe(reason);
});

test('a reason says where the problem is, unless it names the part', () => {
  const level = campaignLevel(1);
  expect([
    parseLevel({ ...level, wires: [] }).error.reason,
    parseLevel({ ...level, buttons: [{ id: 'A' }] }).error.reason,
    findUnknownKeys({ ...level, rods: [{ colour: 1 }] })[0].reason,
  ]).toEqual([
    'rod "r1" has no wire',
    '"at" of the 1st button: this key is missing',
    'the 1st rod: unknown key "colour"',
  ]);
});
