import { expect, test } from 'vitest';
import { table } from './table.js';

test('columns line up by the room that their text takes in a terminal', () => {
  const rows = [
    ['name', 'n', 'note'],
    ['河童', '10', ''],
    ['Zoe\u0308', '2', 'a'],
    ['🐧', '3', 'b'],
  ];
  expect(table('lrl', rows).split('\n')).toEqual([
    'name   n  note',
    '河童  10',
    'Zoe\u0308    2  a',
    '🐧     3  b',
  ]);
});
