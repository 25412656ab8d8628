// The baseline is quick enough to check the search at depths that plain maximin cannot reach,
// where its proofs and tables are at work.
import { arbitraryState } from '@proj/fish-core/arbitraries';
import { maximin } from '@proj/fish-strategy';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crowdedState } from '../../../packages/fish-strategy/test/crowded-states.js';
import { baseline } from './baseline.js';
import { knownPositions, seededPositions } from './positions.js';

test('the baseline has the known answers', () => {
  for (const { state, answers } of knownPositions()) {
    const { depth, move, gain } = answers[state.players.length === 2 ? 2 : 1];
    expect(baseline(state, depth)).toEqual({ kind: 'move', move, gain });
  }
});

test.each([
  { players: 2, depth: 5, rows: 8, columns: 4, penguins: 2 },
  { players: 2, depth: 6, rows: 5, columns: 4, penguins: 3 },
  { players: 2, depth: 64, rows: 4, columns: 3, penguins: 3 },
  { players: 2, depth: 4, rows: 14, columns: 5, penguins: 2 },
  { players: 3, depth: 4, rows: 6, columns: 4, penguins: 2 },
  { players: 4, depth: 3, rows: 7, columns: 4, penguins: 2 },
  { players: 4, depth: 6, rows: 6, columns: 3, penguins: 2 },
])('maximin equals the baseline for %j', ({ players, depth, rows, columns, penguins }) => {
  const states = arbitraryState({
    rows: [rows - 1, rows],
    columns: [columns, columns],
    players: [players, players],
    penguins: [1, penguins],
  });
  fc.assert(fc.property(states, (state) => {
    expect(maximin(state, { depth })).toEqual(baseline(state, depth));
  }));
});

test.each([
  { players: 2, penguins: 4, free: 12, depth: 6 },
  { players: 2, penguins: 2, free: 15, depth: 6 },
  { players: 2, penguins: 4, free: 24, depth: 4 },
  { players: 3, penguins: 3, free: 12, depth: 5 },
  { players: 3, penguins: 2, free: 20, depth: 4 },
  { players: 3, penguins: 1, free: 18, depth: 5 },
  { players: 4, penguins: 2, free: 10, depth: 4 },
  { players: 4, penguins: 2, free: 16, depth: 3 },
  { players: 4, penguins: 1, free: 14, depth: 4 },
])('on crowded boards, maximin equals the baseline for %j', (crowding) => {
  const { players, penguins, free, depth } = crowding;
  const states = crowdedState({
    players: [players, players],
    penguins: [Math.max(1, penguins - 1), penguins],
    rows: [6, 12],
    columns: [2, 4],
    free,
  });
  fc.assert(fc.property(states, (state) => {
    expect(maximin(state, { depth })).toEqual(baseline(state, depth));
  }));
});

test('maximin equals the baseline late in real games', () => {
  const shape = { rows: 8, columns: 8, players: 2, turns: [26, 32] };
  for (const state of seededPositions(1, 40, shape)) {
    expect(maximin(state, { depth: 6 })).toEqual(baseline(state, 6));
  }
});
