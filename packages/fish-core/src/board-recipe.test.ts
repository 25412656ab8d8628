import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classicBoard, FishError, legalPlacements, makeBoard, newGame } from './index.js';

test('a rectangle has its size, fish and holes, and room for every penguin', () => {
  const recipes = fc.record({
    rows: fc.integer({ min: 4, max: 8 }),
    columns: fc.integer({ min: 3, max: 8 }),
    holes: fc.nat(3),
    fish: fc.constantFrom(1, 'random', undefined),
  });
  const games = fc.record({
    seed: fc.nat(),
    players: fc.integer({ min: 2, max: 4 }),
    rules: fc.constantFrom('classic', undefined),
  });
  fc.assert(fc.property(recipes, games, (recipe, game) => {
    const board = makeBoard(recipe, game);
    const tiles = board.flat().filter((fish) => fish > 0);
    expect(board.map((row) => row.length)).toEqual(Array(recipe.rows).fill(recipe.columns));
    expect(tiles).toHaveLength(recipe.rows * recipe.columns - recipe.holes);
    if (recipe.fish === 1) expect(new Set(tiles)).toEqual(new Set([1]));
    expect(legalPlacements(newGame(board, game.players, game.rules)).length)
      .toBeGreaterThanOrEqual(game.players * (6 - game.players));
    expect(makeBoard(recipe, game)).toEqual(board);
  }));
});

test('the classic board is shuffled by the seed, and a given board is kept', () => {
  expect(makeBoard('classic', { seed: 7, players: 2 })).toEqual(classicBoard(7));
  expect(makeBoard(classicBoard(3), { seed: 7, players: 2 })).toEqual(classicBoard(3));
});

test.each([
  [{ rows: 2, columns: 2 }, 'need 8 one-fish tiles'],
  [{ rows: 5, columns: 5, fish: 2 }, 'need 8 one-fish tiles'],
  [{ rows: 5, columns: 5, fish: 6 }, 'fish: '],
  [{ rows: 5, columns: 5, holes: 26 }, 'holes: '],
  [{ rows: 5 }, 'columns: '],
  ['clasic', '"classic"'],
])('the recipe %j is refused', (recipe, message) => {
  const make = () => makeBoard(recipe, { seed: 1, players: 2, rules: 'classic' });
  expect(make).toThrow(FishError);
  expect(make).toThrow(message);
});
