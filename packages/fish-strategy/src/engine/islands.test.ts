import { applyMove, isGameOver, randomBoard, type State } from '@proj/fish-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bruteForce, marginOf } from '../../test/brute-force.js';
import { arbitraryGame, withFreeTiles } from '../../test/games.js';
import { engineStrategy } from '../engine.js';

function playAlone(start: State, nodes: number): number {
  const { move } = engineStrategy({ nodes });
  let state = start;
  while (!isGameOver(state)) state = applyMove(state, move(state));
  return marginOf(state, start.players[0].color);
}

test('a lone player collects as much as brute force does', () => {
  const games = arbitraryGame({ players: [1, 1], penguins: [1, 2], rows: [4, 8], columns: [2, 3] });
  fc.assert(fc.property(games, (game) => {
    const state = withFreeTiles(game, 8);
    expect(playAlone(state, 5000)).toBe(bruteForce(state.players[0].color)(state));
  }));
});

test.each([[15, 4, 1], [15, 4, 4], [20, 8, 1]])(
  'on a full board of %i by %i, %i penguins leave only what the rules force them to',
  (rows, columns, penguins) => {
    const board = randomBoard({ rows, columns, seed: 3, maxFish: 3 });
    const places = Array.from({ length: penguins }, (_, index) => [3 * index, index] as const);
    const state: State = { board, players: [{ color: 'red', score: 0, places }] };
    const allFish = board.flat().reduce((a, b) => a + b);
    expect(playAlone({ ...state, rules: 'classic' }, 50_000)).toBe(allFish);
    expect(playAlone(state, 50_000)).toBe(allFish - penguins);
  },
);
