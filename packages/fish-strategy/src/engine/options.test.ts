import { attempt } from '@proj/common/fish';
import { classicBoard, newGame, placePenguin } from '@proj/fish-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, analysePlacement, engineStrategy } from '../engine.js';

const state = [[0, 0], [6, 2]].reduce(placePenguin, newGame(classicBoard(1), 2));

/** Any options of the engine, in any combination, whether or not it is allowed. */
const anyOptions = fc.record(
  {
    nodes: fc.constant(40),
    milliseconds: fc.constant(3),
    now: fc.constant('clock'),
    shouldStop: fc.constant(() => false),
    lines: fc.constant(2),
    penguins: fc.constant(3),
    strength: fc.constant('beginner'),
    seed: fc.constant(5),
  },
  { requiredKeys: [] },
);

const UNDEFINED = {
  nodes: undefined,
  milliseconds: undefined,
  now: undefined,
  shouldStop: undefined,
  lines: undefined,
  penguins: undefined,
  strength: undefined,
  seed: undefined,
};

test.each([
  ['analyse', (options) => analyse(state, options)],
  ['analysePlacement', (options) => analysePlacement(state, options)],
  ['engineStrategy', (options) => engineStrategy(options).move(state)],
])('%s counts an option set to undefined as absent', (_, call) => {
  const resultOf = (options) => {
    let time = 0;
    return attempt(() => call(options.now ? { ...options, now: () => time++ } : options));
  };
  fc.assert(fc.property(anyOptions, (options) => {
    expect(resultOf({ ...UNDEFINED, ...options })).toEqual(resultOf(options));
  }));
  expect(resultOf({ ...UNDEFINED, milliseconds: 3, now: 'clock' }).ok).toBe(true);
});
