import { expect } from 'vitest';
import { findWarnings, parseLevel, solve, startPlay } from '../src/index.js';
import { puzzleOf } from '../src/solver/puzzle.js';
import { playAtRest } from './levels.js';

/** Valid, without a warning, one connected tangle, and cleared by the solver's clicks. */
export function expectWellMade(level) {
  expect(parseLevel(JSON.parse(JSON.stringify(level)))).toEqual({ ok: true, value: level });
  expect(findWarnings(level)).toEqual([]);
  expect(playAtRest(level, solve(startPlay(level)).clicks).status).toBe('cleared');

  const { blockers } = puzzleOf(startPlay(level));
  const tangle = new Set([0]);
  for (const rod of tangle) {
    blockers.forEach((others, other) => {
      if (others.includes(rod) || blockers[rod].includes(other)) tangle.add(other);
    });
  }
  expect(tangle.size).toBe(level.rods.length);
}
