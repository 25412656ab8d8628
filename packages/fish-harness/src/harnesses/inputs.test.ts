import { FishError } from '@proj/fish-core';
import { arbitraryState } from '@proj/fish-core/arbitraries';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsOf, stateOf } from '../../../fish-core/test/helpers.js';
import {
  answerQuestion,
  parseXboardInput,
  parseXrefInput,
  parseXstrategyInput,
  parseXtreeInput,
  xboardAnswer,
  xstateAnswer,
} from '../index.js';

const board = [[1, 0], [2, 3]];
const state = stateOf(board, [[0, 0]]);

test.each([
  [parseXstrategyInput, [0, state], 'out-of-range', '[0]: expected a depth'],
  [parseXstrategyInput, [65, state], 'past-limit', 'limit of 64'],
  [parseXboardInput, { position: [0, 1], board }, 'hole', 'position: [0,1] is a hole'],
  [parseXtreeInput, { state, from: [1, 0], to: [1, 1] }, 'not-your-penguin', 'from: not your'],
  [parseXtreeInput, { state, from: [0, 0], to: [1, 1] }, 'not-a-straight-line', 'to: [0,0] to'],
  [
    parseXtreeInput,
    { state: stateOf(board), from: [0, 0], to: [1, 0] },
    'no-such-player',
    'state.',
  ],
])('bad input %# is refused with its place and cause', (parse, value, code, message) => {
  expect(parse(value).error).toMatchObject({ code, message: expect.stringContaining(message) });
});

test('the limit on depth is itself allowed', () => {
  expect(parseXstrategyInput([64, state]).ok).toBe(true);
});

test('the path is data too', () => {
  const input = { state: stateOf(board, [[0, 1]]) };
  expect(parseXtreeInput(input).error.path).toEqual(['state', 'players', 0, 'places', 0]);
});

test('an answer shares nothing with its input', () => {
  fc.assert(fc.property(arbitraryState(), (input) => {
    const [given, parts] = [new Set(partsOf(input)), partsOf(xstateAnswer(input))];
    expect(parts.filter((part) => given.has(part))).toEqual([]);
    expect(new Set(parts).size).toBe(parts.length);
  }));
});

test('an input that was never parsed gets an answer or a FishError', () => {
  const number = fc.oneof(fc.nat(3), fc.nat(3), fc.constantFrom(-1, 0.5, 6, 1e9, NaN, Infinity));
  const position = fc.tuple(number, number);
  const board = fc.array(fc.array(number, { maxLength: 4 }), { maxLength: 4 });
  const player = fc.record({
    color: fc.constant('red'),
    score: number,
    places: fc.array(position),
  });
  const players = fc.oneof(fc.array(player, { maxLength: 2 }), fc.jsonValue());
  fc.assert(fc.property(fc.record({ board, position, players }), (input) => {
    for (const answer of [xboardAnswer, xstateAnswer]) {
      try {
        expect(answer(input)).toBeDefined();
      } catch (error) {
        expect(error).toBeInstanceOf(FishError);
      }
    }
  }));
});

test('winners come in code-point order', async () => {
  const players = ['🐧', 'ab', 'Ａ', 'a'].map((name) => [name, 1]);
  const input = { row: 4, column: 2, fish: 1, players };
  expect(await answerQuestion({ harness: 'xref', input })).toEqual(['a', 'ab', 'Ａ', '🐧']);
});

test.each([
  [{ row: 2 }, '2 players need 8 tiles, and the board has 6'],
  [{ row: 5000 }, 'past the limit of 10,000 tiles'],
  [{ fish: 0 }, 'fish: expected 1 to 5 fish, got 0'],
  [{ players: [['a', 1]] }, 'players: expected 2 to 4 players, got 1'],
  [{ players: [['a', 1], [2, 1]] }, 'players[1][0]: expected a name, got 2'],
  [{ players: [['a', 0], ['b', 1]] }, 'players[0][1]: expected a depth'],
])('%j is refused', (change, message) => {
  const input = { row: 3, column: 3, fish: 1, players: [['a', 1], ['b', 1]], ...change };
  expect(parseXrefInput(input).error.message).toContain(message);
});
