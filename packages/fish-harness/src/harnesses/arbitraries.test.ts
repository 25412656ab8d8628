import { applyMove, boardSize, legalMoves, parseState } from '@proj/fish-core';
import * as arbitraries from '@proj/fish-core/arbitraries';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as harness from '../index.js';

const KINDS = [
  ['xtree', arbitraries.arbitraryXtreeInput, harness.parseXtreeInput, ({ state }) => state],
  [
    'xstrategy',
    arbitraries.arbitraryXstrategyInput,
    harness.parseXstrategyInput,
    ([, state]) => state,
  ],
  ['xstate', arbitraries.arbitraryXstateInput, parseState, (state) => state],
  [
    'xboard',
    arbitraries.arbitraryXboardInput,
    harness.parseXboardInput,
    ({ board }) => ({ board, players: [] }),
  ],
  [
    'xref',
    arbitraries.arbitraryXrefInput,
    harness.parseXrefInput,
    ({ row, column }) => ({ board: Array(row).fill(Array(column)), players: [] }),
  ],
];

describe.each(KINDS)('inputs for %s', (_, arbitrary, parse, stateOf) => {
  test.each([{}, { maxTiles: 12 }, { maxTiles: 60, anyPenguins: true }])(
    'are valid and within %j, and so are their shrinks',
    (limits) => {
      const inputs = arbitrary(limits);
      fc.assert(
        fc.property(inputs, (input) => {
          for (const value of [input, ...inputs.shrink(input, 0).map((shrink) => shrink.value)]) {
            const { board, players } = stateOf(value);
            const { rows, columns } = boardSize(board);
            expect(parse(value).error).toBeUndefined();
            expect(rows * columns).toBeLessThanOrEqual(limits.maxTiles ?? 25);
            if (!limits.anyPenguins) {
              expect(players.filter(({ places }) => places.length !== 6 - players.length)).toEqual(
                [],
              );
            }
          }
        }),
        { numRuns: 40 },
      );
    },
  );

  test('shrink to a small one, and then stop', () => {
    const { counterexample: [input] } = fc.check(
      fc.property(arbitrary({ anyPenguins: true }), () => false),
    );
    const { rows, columns } = boardSize(stateOf(input).board);
    expect(rows * columns).toBeLessThanOrEqual(9);
  });
});

test('the hard corners are common', () => {
  const inputs = fc.sample(arbitraries.arbitraryXtreeInput(), { numRuns: 500, seed: 1 });
  const share = (isCorner) => inputs.filter(isCorner).length / inputs.length;
  expect(share(({ state: { board } }) => new Set(board.map(({ length }) => length)).size > 1))
    .toBeGreaterThan(0.2);
  expect(share(({ state, from, to }) => legalMoves(applyMove(state, [from, to])).length === 0))
    .toBeGreaterThan(0.1);
});

test('constraints out of range are refused', () => {
  expect(() => arbitraries.arbitraryXtreeInput({ maxTiles: 5 })).toThrow('maxTiles: expected');
});
