import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectWellMade } from '../../../test/well-made.js';
import { circuitLevel, CIRCUITS_LENGTH } from '../../campaign.js';
import { endlessLevel, generateLevel, measureTemptation } from '../../generator.js';
import { solve, startPlay } from '../../index.js';
import { puzzleOf } from '../../solver/puzzle.js';

const hasRodThatBlocksSeveral = (level) => {
  const blockers = puzzleOf(startPlay(level)).blockers.flat();
  return new Set(blockers).size < blockers.length;
};

test('a level of format 2 is well made, has a junction, and comes again from its seed', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 40 }), (seed, rods) => {
      const level = generateLevel({ seed, rods, format: 2 });
      expectWellMade(level);
      expect([level.rods.length, level.junctions.length > 0]).toEqual([rods, true]);
      if (rods < 10) expect(generateLevel({ seed, rods, format: 2 })).toEqual(level);
    }),
    { numRuns: 15 },
  );
});

test('endless levels have traps, relays and rods that block several', () => {
  const levels = [1, 2, 3, 4, 5, 6].map((number) => endlessLevel(number, { format: 2 }));
  for (const level of levels) expect(measureTemptation(level).share).toBeGreaterThan(0.3);
  expect(levels.some(({ relays }) => relays.length > 0)).toBe(true);
  expect(levels.some(hasRodThatBlocksSeveral)).toBe(true);
});

test.each(Array.from({ length: CIRCUITS_LENGTH }, (_, index) => index + 1))(
  'circuit %i is well made, and its fewest clicks are proven',
  (number) => {
    expectWellMade(circuitLevel(number));
    expect(solve(startPlay(circuitLevel(number))).fewest).toBe(true);
  },
);

test('the temptation of a level follows from its picture', () => {
  // At first both rods look free and one is not. Then one is left.
  expect(measureTemptation(circuitLevel(6)))
    .toEqual({ clicks: 2, share: 1 / 3, cleared: expect.closeTo(0.5, 1) });
});
