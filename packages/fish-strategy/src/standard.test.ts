import {
  applyMove,
  FishError,
  isGameOver,
  newGame,
  placePenguin,
  ranking,
  uniformBoard,
} from '@proj/fish-core';
import { expect, test } from 'vitest';
import { plainMaximin } from '../test/plain-maximin.js';
import { standardStrategy, zigZagPlacement } from './index.js';

test('zig-zag reads rows left to right, past holes and penguins', () => {
  const players = [{ color: 'red', score: 0, places: [[0, 1]] }];
  expect(zigZagPlacement({ players, board: [[0, 1], [], [0, 2, 1]] })).toEqual([2, 1]);
  expect(() => zigZagPlacement({ players, board: [[0, 1]] })).toThrow(FishError);
});

test('the standard strategy plays a whole game by the definition', () => {
  const strategy = standardStrategy({ depth: 2 });
  let state = newGame(uniformBoard({ rows: 5, columns: 3, fish: 2 }), 2);
  for (let placed = 0; placed < 8; placed++) state = placePenguin(state, strategy.place(state));
  expect(state.players[1].places).toEqual([[0, 1], [1, 0], [1, 2], [2, 1]]);

  while (!isGameOver(state)) {
    const action = strategy.move(state);
    expect(action).toEqual(plainMaximin(state, 2).move ?? false);
    state = applyMove(state, action);
  }
  expect(ranking(state)[0].score).toBeGreaterThan(0);
});
