import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../scripts/inspector.js';
import { arbitraryGame } from './games.js';

const games = arbitraryGame({ rows: [2, 16], columns: [2, 10], players: [1, 4], penguins: [0, 3] });

test('the policy lists every placement, or every move of an active penguin', () => {
  fc.assert(fc.property(games, fc.constantFrom(0, 4), (state, quota) => {
    const [rated, legal] = inspect(state, { quota }, (inspector) => {
      inspector.evaluate();
      return [inspector.policy().moves, inspector.activeMoves()];
    });
    expect(rated).toEqual(legal);
  }));
});

test('a placement that was taken back leaves no trace on the evaluation or the policy', () => {
  fc.assert(fc.property(games, (state) => {
    const [before, after] = inspect(state, { quota: 4 }, (inspector) => {
      const look = () => ({ evaluation: inspector.evaluate(), policy: inspector.policy() });
      const first = look();
      for (const move of first.policy.moves.slice(0, 3)) {
        inspector.makeMove(move);
        look();
        inspector.unmakeMove(move);
      }
      return [first, look()];
    });
    expect(after).toEqual(before);
  }));
});
