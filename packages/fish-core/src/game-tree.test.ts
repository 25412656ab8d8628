import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stateOf } from '../test/helpers.js';
import { arbitraryState } from './arbitraries.js';
import { applyMove, gameTree, legalMoves, uniformBoard } from './index.js';

const actionsOf = (tree) => tree.mapSuccessors((_, action) => action);

test('the successors are the legal moves, and following one gives the same state', () => {
  fc.assert(fc.property(arbitraryState(), (state) => {
    const tree = gameTree(state);
    expect(actionsOf(tree).filter(Boolean)).toEqual(legalMoves(state));
    tree.mapSuccessors((next, action) => {
      expect(tree.follow(action).value.state).toEqual(next.state);
      if (action) expect(next.state).toEqual(applyMove(state, action));
    });
  }));
});

test('a skip is an edge, and a finished game is a leaf', () => {
  const tree = gameTree(stateOf([[1, 1], [0, 1]], [[0, 0]], [[0, 1]]));
  expect(actionsOf(tree)).toEqual([false]);
  const leaf = tree.follow(false).value.follow([[0, 1], [1, 1]]).value;
  expect(actionsOf(leaf)).toEqual([]);
  expect(leaf.follow(false).error.code).toBe('game-over');
});

test('following an illegal action says why', () => {
  const tree = gameTree(stateOf([[1, 1], [1, 1]], [[0, 0]], [[0, 1]]));
  expect(tree.follow(false).error.code).toBe('must-move');
  expect(tree.follow([[0, 1], [1, 1]]).error.code).toBe('not-your-penguin');
});

test('the tree is lazy: the largest board can be walked', () => {
  const board = uniformBoard({ rows: 100, columns: 100, fish: 1 });
  const next = gameTree(stateOf(board, [[0, 0]], [[99, 99]])).follow([[0, 0], [98, 0]]).value;
  expect(actionsOf(next)).toHaveLength(49 + 99);
});

test('changing the arguments afterwards does not change the tree', () => {
  const state = stateOf([[1], [2]], [[0, 0]]);
  const move = [[0, 0], [1, 0]];
  const tree = gameTree(state);
  const next = tree.follow(move).value;
  tree.state.board[1][0] = 0;
  state.board[0][0] = 5;
  move[1][0] = 9;
  expect(next.state.players).toEqual([{ color: 'red', score: 1, places: [[1, 0]] }]);
});
