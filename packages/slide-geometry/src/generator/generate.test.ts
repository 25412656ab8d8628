import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playAtRest } from '../../test/levels.js';
import { expectWellMade } from '../../test/well-made.js';
import { endlessLevel, generateLevel } from '../generator.js';
import { formatLevel, SlideError, solve, startPlay } from '../index.js';

test('every generated level is valid, solvable and well made', () => {
  fc.assert(
    fc.property(fc.nat(2 ** 32 - 1), fc.integer({ min: 2, max: 40 }), (seed, rods) => {
      const level = generateLevel({ seed, rods });
      expect(level.rods).toHaveLength(rods);
      expectWellMade(level);
    }),
    { numRuns: 60 },
  );
});

test('from 8 rods, some fork is unsafe until a branch is cut', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 8, max: 24 }), (seed, rods) => {
      const level = generateLevel({ seed, rods });
      const uncuttable = { ...level, disconnectors: [] };
      expect(solve(startPlay(uncuttable)).kind).toBe('locked');
      const buttons = solve(startPlay(level)).clicks.filter((id) =>
        level.buttons.some((button) => button.id === id)
      );
      expect(playAtRest(uncuttable, buttons).status).toBe('collision');
    }),
    { numRuns: 30 },
  );
});

test('a seed gives the same level on every machine', () => {
  const text = formatLevel(generateLevel({ seed: 1, rods: 40 }));
  expect(createHash('sha1').update(text).digest('hex')).toMatchInlineSnapshot(
    `"90018a7d36e6c1f0105effb369c410a53ed15319"`,
  );
});

test('endless levels grow from 16 rods to 40, and start over', () => {
  expect([1, 2, 13, 14].map((number) => endlessLevel(number).rods.length)).toEqual([
    16,
    18,
    40,
    16,
  ]);
});

test.each([[1, 1], [1, 41], [-1, 5], [0.5, 5]])(
  'seed %d with %d rods is a misuse',
  (seed, rods) => {
    expect(() => generateLevel({ seed, rods })).toThrow(SlideError);
  },
);
