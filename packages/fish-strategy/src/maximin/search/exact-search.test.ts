import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crowdedState } from '../../../test/crowded-states.js';
import { plainMaximin } from '../../../test/plain-maximin.js';
import { maximin } from '../../index.js';

test.each([
  { players: 1, free: 7, depth: 6 },
  { players: 2, free: 8, depth: 3 },
  { players: 2, free: 7, depth: 4 },
  { players: 3, free: 8, depth: 3 },
  { players: 3, free: 7, depth: 5 },
  { players: 4, free: 8, depth: 3 },
])('on crowded boards, maximin equals plain maximin for %j', ({ players, free, depth }) => {
  const states = crowdedState({
    players: [players, players],
    penguins: [1, 6 - players],
    rows: [4, 8],
    columns: [2, 3],
    free,
  });
  fc.assert(
    fc.property(states, fc.boolean(), (course, isClassic) => {
      const state = isClassic ? { ...course, rules: 'classic' } : course;
      expect(maximin(state, { depth })).toEqual(plainMaximin(state, depth));
    }),
    { numRuns: 40 },
  );
});
