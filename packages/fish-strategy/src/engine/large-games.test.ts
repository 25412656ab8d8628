import { uniformBoard } from '@proj/fish-core';
import { expect, test } from 'vitest';
import { analyse, analysePlacement } from '../engine.js';
import { mix32 } from './mix.js';

const SIDE = 100;
const TILES = SIDE * SIDE;

/** The largest board, with so many penguins for each of two players, scattered at random. */
function gameOf(red, white, fish = 1) {
  const tiles = Array.from({ length: TILES }, (_, tile) => tile)
    .sort((a, b) => mix32(a) - mix32(b))
    .map((tile) => [Math.floor(tile / SIDE), tile % SIDE]);
  return {
    board: uniformBoard({ rows: SIDE, columns: SIDE, fish }),
    players: [
      { color: 'red', score: 0, places: tiles.slice(0, red) },
      { color: 'white', score: 0, places: tiles.slice(red, red + white) },
    ],
  };
}

test.each([1, 5])('thousands of penguins expect most fish against one, at %i a tile', (fish) => {
  const shareOf = (red, white) =>
    analyse(gameOf(red, white, fish), { nodes: 1 }).best[0].score / (TILES * fish);
  expect(shareOf(2500, 1)).toBeCloseTo(1, 0);
  expect(shareOf(1, 2500)).toBeCloseTo(-1, 0);
});

test('a penguin that is yet to be placed counts for no more than one of its thousand', () => {
  const state = gameOf(1000, 1000);
  const options = { nodes: 1000, penguins: 1001 };
  const [before, after] = [analyse, analysePlacement].map((search) => search(state, options));
  expect(Math.abs(after.best[0].score - before.best[0].score)).toBeLessThan(TILES / 200);
});

test('of very many moves, those that are kept are the most promising', () => {
  const state = gameOf(100, 100);
  const ranked = (lines) => analyse(state, { nodes: 1, lines }).best.map(({ choice }) => choice);
  const all = ranked(1e6);
  expect(all.length).toBeGreaterThan(5000);
  expect(ranked(600)).toEqual(all.slice(0, 600));
});
