import { parseScene } from '@proj/fish-core/pictures';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identifyHarness } from './identify.js';

const board = [[1, 2, 3], [4, 5, 1], [1, 1, 1]];
const state = { players: [{ color: 'red', score: 0, places: [[0, 0]] }], board };
const INPUTS = {
  xtree: { state, from: [0, 0], to: [1, 0] },
  xboard: { position: [0, 1], board },
  xstate: state,
  xref: { row: 3, column: 3, fish: 1, players: [['a', 1], ['b', 1]] },
};

const extraKeys = fc.dictionary(
  fc.constantFrom(...Object.values(INPUTS).flatMap(Object.keys), 'move', 'focus', 'note'),
  fc.constantFrom('draft', 2, null, true, [], [0, 0], ['ann', 'bo'], { by: 'me' }),
  { maxKeys: 2 },
);

test.each(Object.entries(INPUTS))('extra keys never change what a %s input is', (name, input) => {
  fc.assert(
    fc.property(extraKeys, (extra) => {
      expect(identifyHarness({ ...extra, ...input })).toBe(name);
      expect(parseScene({ ...extra, ...input })).toEqual(parseScene(input));
    }),
    { examples: [[{ state: 'draft' }], [{ state }], [{ position: [0, 0] }], [{ board }]] },
  );
});

test.each([
  [[2, state], 'xstrategy'],
  [['two', state], 'xstrategy'],
  [[2], 'xstrategy'],
  [{ state, from: [0, 0] }, 'xtree'],
  [{ players: [], board }, 'xstate'],
  [{ players: [], board, position: [0, 0] }, 'xboard'],
  [{ position: 'here', board }, 'xboard'],
  [{ board }, 'xstate'],
  [{ row: 3, column: 3, players: [] }, 'xref'],
  [board, undefined],
  [{ name: 'a' }, undefined],
  [null, undefined],
])('%j is taken for %s', (value, harness) => {
  expect(identifyHarness(value)).toBe(harness);
});
