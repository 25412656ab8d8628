import { expect, test } from 'vitest';
import { choiceTried } from './choice.js';

const move = (color, row) => ({ kind: 'move', color, move: [[row, 0], [row + 2, 0]] });

test('a try is judged until the next choice of its player, even if it leaves them stuck', () => {
  const events = [move('red', 0), move('white', 1)];
  expect(choiceTried('red', [...events, { kind: 'skip', color: 'red' }])).toEqual([[0, 0], [2, 0]]);
  expect(choiceTried('red', [...events, move('red', 2)])).toBeUndefined();
});
