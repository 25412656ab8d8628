import { FishError, uniformBoard } from '@proj/fish-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crowdedState } from '../../../test/crowded-states.js';
import { plainMaximin } from '../../../test/plain-maximin.js';
import { maximin } from '../../index.js';

test.each([1, 2, 3, 4])('depths 1 and 2 equal plain maximin for %i players', (count) => {
  const states = crowdedState({
    players: [count, count],
    penguins: [1, 2],
    rows: [3, 7],
    columns: [1, 3],
    free: 7,
  });
  const agrees = (state) => {
    for (const depth of [1, 2]) {
      expect(maximin(state, { depth })).toEqual(plainMaximin(state, depth));
    }
  };
  fc.assert(fc.property(states, agrees), { numRuns: 400 });
});

const players = [
  { color: 'red', score: 0, places: [[0, 0]] },
  { color: 'white', score: 0, places: [[1, 0]] },
];
const thinBoard = () => structuredClone(uniformBoard({ rows: 10_000, columns: 1, fish: 1 }));

test.each([1, 2])('depth %i reads no row that is out of reach', (depth) => {
  const rows = thinBoard();
  rows[10] = [0];
  const read = [];
  const board = new Proxy(rows, {
    get: (target, key) => {
      if (key !== 'length') read.push(Number(key));
      return target[key];
    },
  });
  expect(maximin({ board, players }, { depth })).toMatchObject({ move: [[0, 0], [2, 0]] });
  expect(Math.max(...read)).toBeLessThanOrEqual(10);
});

test.each([[[6]], [[NaN]], [['1']], [[undefined]], [null], ['1']])(
  'a large board is refused for the row %j on a line of the mover',
  (row) => {
    const board = thinBoard().with(9000, row);
    expect(() => maximin({ board, players }, { depth: 2 })).toThrow(FishError);
    expect(() => maximin({ board: board.with(0, row), players }, { depth: 1 })).toThrow(FishError);
  },
);
