import fc from 'fast-check';
import { expect, test } from 'vitest';
import { directionBetween, DIRECTIONS, neighbour } from './position.js';

const position = fc.tuple(fc.nat(9), fc.nat(9));

test('neighbours follow direction order, and depend on the parity of the row', () => {
  const around = (from) => DIRECTIONS.map((direction) => neighbour(from, direction).join());
  expect(around([2, 1])).toEqual(['0,1', '1,1', '3,1', '4,1', '3,0', '1,0']);
  expect(around([3, 1])).toEqual(['1,1', '2,2', '4,2', '5,1', '4,1', '2,1']);
});

test('a step and the opposite step cancel', () => {
  fc.assert(fc.property(position, fc.nat(5), (from, side) => {
    const there = neighbour(from, DIRECTIONS[side]);
    expect(neighbour(there, DIRECTIONS[(side + 3) % 6])).toEqual(from);
  }));
});

test('two positions have a direction exactly when steps in it join them', () => {
  fc.assert(
    fc.property(position, position, (from, to) => {
      const walked = DIRECTIONS.find((direction) => {
        let at = from;
        return Array.from({ length: 20 }, () => (at = neighbour(at, direction)).join()).includes(
          to.join(),
        );
      });
      expect(directionBetween(from, to)).toBe(walked);
    }),
    { numRuns: 2000 },
  );
});
