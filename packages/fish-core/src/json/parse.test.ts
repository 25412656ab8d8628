import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateOf } from '../../test/helpers.js';
import { arbitraryState } from '../arbitraries.js';
import { padBoard } from '../board.js';
import { parseAction, parseBoard, parsePosition, parseState } from '../index.js';

const board = [[1, 0], [2, 3]];
const red = { color: 'red', score: 0, places: [[0, 0]] };
const withRed = (change) => ({ players: [{ ...red, ...change }], board });
const state = withRed({});
const ones = (rows, columns) => Array(rows).fill(Array(columns).fill(1));

test('a state survives JSON, with its board padded', () => {
  fc.assert(fc.property(arbitraryState({ players: [0, 4], penguins: [0, 6] }), (state) => {
    const value = { players: state.players, board: padBoard(state.board) };
    expect(parseState(JSON.parse(JSON.stringify(state)))).toEqual({ ok: true, value });
  }));
});

test('a messy state is the same as a clean one', () => {
  const messy = { note: 1, board: [[1], [2, 3]], players: [{ ...red, color: ' Red', age: 9 }] };
  expect(JSON.stringify(parseState(messy).value)).toBe(JSON.stringify(state));
});

test('the limits themselves are allowed', () => {
  expect(parseBoard(ones(100, 100)).ok).toBe(true);
  expect(parseAction(false)).toEqual({ ok: true, value: false });
});

test.each([
  [parseState, null, 'wrong-shape', 'expected a state {"players", "board"}, got null'],
  [parseState, { board }, 'wrong-shape', 'players: expected an array of players, got nothing'],
  [parseState, withRed({ color: 'blue' }), 'unknown-color', 'players[0].color: expected red, '],
  [parseState, withRed({ score: -1 }), 'out-of-range', 'players[0].score: expected a score'],
  [parseState, withRed({ score: '3' }), 'wrong-shape', 'got the string "3"'],
  [parseState, withRed({ places: [[0, 1]] }), 'hole', 'players[0].places[0]: [0,1] is a hole'],
  [parseState, withRed({ places: [[0, 2]] }), 'off-board', '[0,2] is off the board'],
  [parseState, withRed({ places: [[0, -1]] }), 'out-of-range', 'places[0][1]: expected a whole'],
  [parseState, stateOf(board, [[0, 0]], [[0, 0]]), 'occupied', 'players[1].places[0]: [0,0] is'],
  [
    parseState,
    { players: [red, { ...red, color: 'RED' }], board },
    'repeated-color',
    'two players',
  ],
  [parseState, { players: Array(5).fill(red), board }, 'past-limit', 'limit of 4'],
  [parseBoard, [[1, 6]], 'out-of-range', '[0][1]: expected 0 (a hole) to 5 fish, got 6'],
  [parseBoard, [[1], 2], 'wrong-shape', '[1]: expected a row of tiles, got 2'],
  [parseBoard, [...ones(100, 1), ...ones(1, 100)], 'past-limit', '101 by 100'],
  [parseBoard, ones(10_001, 0), 'past-limit', '10,000 tiles'],
  [parsePosition, [0.5, 0], 'out-of-range', '[0]: expected a whole number, 0 or more, got 0.5'],
  [parsePosition, [0, 0, 0], 'wrong-shape', 'got an array of 3 items'],
  [parseAction, true, 'wrong-shape', 'expected false or a move'],
])('bad input %# is refused with its place and cause', (parse, value, code, message) => {
  expect(parse(value).error).toMatchObject({ code, message: expect.stringContaining(message) });
});
