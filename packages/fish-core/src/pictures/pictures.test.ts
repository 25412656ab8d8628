import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateOf } from '../../test/helpers.js';
import { arbitraryState } from '../arbitraries.js';
import { allPositions, boardSize } from '../board.js';
import { drawSvg, drawText, parseScene } from '../pictures.js';

const board = [[1, 0], [2, 5]];
const state = stateOf(board, [[0, 0]], [[1, 1]]);
const move = [[0, 0], [1, 0]];

test('the text picture shows coordinates, penguins, fish, holes and the move', () => {
  expect(`\n${drawText({ state, move })}`).toBe(String.raw`
  _____
 / 0,0 \         0,1
/ [red] \_____   ~~~   _____
\   *   / 1,0 \       / 1,1 \
 \_____/ [to]  \     / white \
       \  **   /     \ ***** /
        \_____/       \_____/

red: 0 fish, to move
white: 0 fish
[move] [0,0] to [1,0]`);
});

test('both pictures show every position and every fish', () => {
  fc.assert(
    fc.property(arbitraryState({ rows: [1, 12], columns: [1, 12] }), (state) => {
      const names = allPositions(boardSize(state.board)).map(String).sort();
      const fish = state.board.flat().reduce((total, count) => total + count, 0);
      const [text, svg] = [drawText({ state }), drawSvg({ state })];
      expect(text.match(/\d+,\d+/g).sort()).toEqual(names);
      expect(svg.match(/(?<=>)\d+,\d+(?=<)/g).sort()).toEqual(names);
      expect([text.split('*').length - 1, svg.split('<use').length - 1]).toEqual([fish, fish]);
    }),
    { numRuns: 40 },
  );
});

test('a board with no tiles can be drawn', () => {
  expect(drawText({ state: stateOf([[]]) })).toBe('(a board with no tiles)');
  expect(drawSvg({ state: stateOf([]) })).not.toMatch(/NaN|"-\d+" height/);
});

test.each([
  ['a board', board, { state: stateOf(board) }],
  ['a state', state, { state }],
  ['xtree', { state, from: move[0], to: move[1] }, { state, move }],
  ['xstrategy', [2, state], { state }],
  ['xboard', { position: [1, 0], board }, { state: stateOf(board), focus: [1, 0] }],
  [
    'xref',
    { row: 2, column: 4, fish: 3, players: [['a', 1], ['b', 2]] },
    { state: stateOf([[3, 3, 3, 3], [3, 3, 3, 3]], [], []) },
  ],
])('%s is known by its shape', (_, input, value) => {
  expect(parseScene(input)).toEqual({ ok: true, value });
});

test('a finished classic game shows the fish under the penguins, and nobody to move', () => {
  const players = [
    { color: 'red', score: 2, places: [[0, 0]] },
    { color: 'white', score: 1, places: [[0, 1]] },
  ];
  expect(drawText({ state: { board: [[3, 5]], players, rules: 'classic' } }).split('\n').slice(-2))
    .toEqual(['red: 2 + 3 fish (classic)', 'white: 1 + 5 fish (classic)']);
});

test('a scene, or a notice of the referee, is read back', () => {
  for (const scene of [{ state }, { state, move }, { state, focus: [0, 0] }]) {
    expect(parseScene(scene).value).toEqual(scene);
  }
  const notice = { kind: 'place', color: 'red', position: [0, 0], state };
  expect(parseScene(notice).value).toEqual({ state, focus: [0, 0] });
  expect(parseScene({ state, from: [0, 0] }).error.path).toEqual(['to']);
});
