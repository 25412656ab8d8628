import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryGame } from '../../../test/games.js';
import { Bitboard } from '../position/bitboard.js';
import { Game } from '../position/position.js';
import { BitSurveyor } from './bitboard-extractor.js';
import { Survey } from './eval-info.js';
import { CellSurveyor } from './mailbox-extractor.js';

test.each([
  [[1, 15], [1, 4]],
  [[14, 15], [4, 4]],
  [[1, 3], [15, 21]],
  [[1, 1], [60, 64]],
  [[55, 61], [1, 1]],
])('bitboards find what the plain survey does, with rows %j and columns %j', (rows, columns) => {
  fc.assert(fc.property(arbitraryGame({ rows, columns, players: [1, 4] }), (state) => {
    const game = new Game(state);
    const [fast, plain] = [new Survey(game), new Survey(game)];
    expect(Bitboard.fits(game.grid)).toBe(true);
    fast.update(new BitSurveyor(game));
    plain.update(new CellSurveyor(game));
    expect(fast).toEqual(plain);
  }));
});
