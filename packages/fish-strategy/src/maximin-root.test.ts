// Which move `maximin` picks, and what it refuses. The boards are small enough for the definition
// to be followed at any depth.
import { MAX_DEPTH, parseState, uniformBoard } from '@proj/fish-core';
import { arbitraryState } from '@proj/fish-core/arbitraries';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withFreeTiles } from '../test/games.js';
import { plainMaximin } from '../test/plain-maximin.js';
import { maximin } from './index.js';

const statesOf = (constraints) =>
  fc.noBias(arbitraryState({ rows: [4, 6], columns: [2, 3], phase: 'moving', ...constraints }));
const depthsOf = (min, max) => fc.noBias(fc.integer({ min, max }));

test.each([
  { depths: [1, 2], free: 18, players: [1, 2], penguins: [1, 3], numRuns: 150 },
  { depths: [2, 2], free: 6, players: [3, 4], penguins: [1, 2], numRuns: 150 },
  { depths: [3, 4], free: 6, players: [1, 3], penguins: [1, 3], numRuns: 100 },
  { depths: [5, MAX_DEPTH], free: 6, players: [1, 3], penguins: [1, 3], numRuns: 100 },
])(
  'the move is the first of the best at depths $depths',
  ({ depths, free, numRuns, ...limits }) => {
    const states = statesOf(limits).map((state) => withFreeTiles(state, free));
    fc.assert(
      fc.property(states, depthsOf(...depths), (state, depth) => {
        expect(maximin(state, { depth })).toEqual(plainMaximin(state, depth));
      }),
      { numRuns },
    );
  },
);

test('a finished game, or one with no players, has no move at any depth', () => {
  const states = arbitraryState({ phase: 'over', players: [0, 2] });
  fc.assert(
    fc.property(states, depthsOf(1, 6), (state, depth) => {
      expect(maximin(state, { depth })).toEqual({ kind: 'stuck' });
    }),
    { numRuns: 50 },
  );
});

test('`shouldStop` is heard before any answer, and its own error is passed on', () => {
  const error = new Error('no clock');
  const fail = () => {
    throw error;
  };
  fc.assert(
    fc.property(statesOf({}), depthsOf(1, 6), (state, depth) => {
      expect(maximin(state, { depth, shouldStop: () => true })).toEqual({ kind: 'stopped' });
      expect(() => maximin(state, { depth, shouldStop: fail })).toThrow(error);
    }),
    { numRuns: 30 },
  );
});

test('a depth is accepted exactly when it is a whole number from 1 to 64', () => {
  const state = { players: [], board: [] };
  for (let depth = -1; depth <= MAX_DEPTH + 2; depth += 0.5) {
    const search = () => maximin(state, { depth });
    if (depth % 1 === 0 && depth >= 1 && depth <= 64) expect(search).not.toThrow();
    else {
      expect(search).toThrow(expect.objectContaining({
        code: depth > 64 ? 'past-limit' : 'out-of-range',
        message: `depth: expected a whole number from 1 to 64, got ${depth}`,
      }));
    }
  }
});

test('a bad tile out of reach on a large board is refused from depth 3', () => {
  const board = uniformBoard({ rows: 21, columns: 21, fish: 1 }).with(20, [1, 1, 1, 6]);
  const state = { board, players: [{ color: 'red', score: 0, places: [[0, 20]] }] };
  const refusals = [1, 2, 3, 4].map((depth) => {
    try {
      return maximin(state, { depth }).kind;
    } catch ({ message }) {
      return message;
    }
  });
  const { message } = parseState(state).error;
  expect(refusals).toEqual(['move', 'move', message, message]);
});
