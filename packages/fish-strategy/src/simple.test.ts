import { legalMoves, newGame, whyNotMove } from '@proj/fish-core';
import { arbitraryState } from '@proj/fish-core/arbitraries';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { greedyStrategy, randomStrategy } from './index.js';

const board = [[1, 4, 1], [4, 1, 1], [1, 1, 1], [1, 1, 5], [4, 1, 1]];

test('greedy takes the richest tile, and the first of equals', () => {
  const { place, move } = greedyStrategy();
  expect(place(newGame(board, 2))).toEqual([3, 2]);
  expect(place(newGame(board, 2, 'classic'))).toEqual([0, 0]);
  const players = [{ color: 'red', score: 0, places: [[2, 0], [0, 0]] }];
  expect(move({ board, players })).toEqual([[0, 0], [1, 0]]);
});

test('both make legal moves, and skip only when stuck', () => {
  fc.assert(fc.property(arbitraryState(), fc.nat(), (state, seed) => {
    for (const { move } of [greedyStrategy(), randomStrategy({ seed })]) {
      const action = move(state);
      expect(action ? whyNotMove(state, action) : legalMoves(state)[0]).toBeUndefined();
    }
  }));
});

test('random repeats by seed, and reaches every tile', () => {
  const choices = (seed) =>
    Array(200).fill(newGame(board, 2)).map(randomStrategy({ seed }).place).map(String);
  expect(choices(1)).toEqual(choices(1));
  expect(choices(1)).not.toEqual(choices(2));
  expect(new Set(choices(1)).size).toBe(15);
  expect(() => randomStrategy({ seed: -1 })).toThrow('seed: expected');
});
