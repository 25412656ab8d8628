import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../scripts/inspector.js';
import { arbitraryGame } from './games.js';

/** All that the evaluation and the policy find. */
function findings(state, quota, isMailbox) {
  return inspect(state, { quota, isMailbox }, (inspector) => ({
    bits: inspector.numbering().bits,
    evaluation: inspector.evaluate(),
    policy: inspector.policy(),
  }));
}

test.each([
  [[1, 15], [1, 4], [64]],
  [[14, 16], [4, 4], [64]],
  [[7, 8], [7, 8], [64]],
  [[1, 3], [15, 21], [64]],
  [[1, 1], [60, 64], [64]],
  [[55, 61], [1, 1], [64]],
  // With enough holes, these fit the narrower bitboard.
  [[10, 11], [10, 11], [64, 128]],
  [[24, 25], [5, 5], [64, 128]],
  [[1, 1], [120, 128], [64, 128]],
  [[2, 3], [40, 42], [64, 128]],
  [[120, 125], [1, 1], [64, 128]],
])('bitboards find what the mailbox does, with rows %j and columns %j', (rows, columns, widths) => {
  const seen = new Set();
  const games = arbitraryGame({ rows, columns, players: [1, 4] });
  fc.assert(fc.property(games, fc.constantFrom(0, 0, 6), (state, quota) => {
    const fast = findings(state, quota, false);
    expect(widths).toContain(fast.bits);
    expect(fast).toEqual(findings(state, quota, true));
    seen.add(fast.bits);
  }));
  expect(seen).toContain(widths.at(-1));
});
