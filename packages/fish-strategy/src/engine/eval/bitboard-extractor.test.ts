import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryGame } from '../../../test/games.js';
import { EnginePosition } from '../position/position.js';
import { BitboardExtractor } from './bitboard-extractor.js';
import { EvalInfo } from './eval-info.js';
import { MailboxExtractor } from './mailbox-extractor.js';

test.each([
  [[1, 15], [1, 4]],
  [[14, 16], [4, 4]],
  [[7, 8], [7, 8]],
  [[1, 3], [15, 21]],
  [[1, 1], [60, 64]],
  [[55, 61], [1, 1]],
])('bitboards find what the mailbox does, with rows %j and columns %j', (rows, columns) => {
  fc.assert(fc.property(arbitraryGame({ rows, columns, players: [1, 4] }), (state) => {
    const position = new EnginePosition(state);
    const [fast, plain] = [BitboardExtractor, MailboxExtractor].map((Extractor) => {
      const info = new EvalInfo(position, new Extractor(position));
      info.update();
      const { extractor, ...found } = info;
      const near = Array.from({ length: position.grid.wall }, (_, cell) => {
        extractor.lookAround(cell, 0);
        return [extractor.nearTiles, extractor.nearOwnTiles];
      });
      return { found, near };
    });
    expect(position.grid.numbering.fitsBitboard).toBe(true);
    expect(fast).toEqual(plain);
  }));
});
