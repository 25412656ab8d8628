import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryGame } from '../../../test/games.js';
import { Bitboard } from '../position/bitboard.js';
import { EnginePosition } from '../position/position.js';
import { BitboardExtractor } from './bitboard-extractor.js';
import { EvalInfo } from './eval-info.js';
import { MailboxExtractor } from './mailbox-extractor.js';

test.each([
  [[1, 15], [1, 4]],
  [[14, 15], [4, 4]],
  [[1, 3], [15, 21]],
  [[1, 1], [60, 64]],
  [[55, 61], [1, 1]],
])('bitboards find what the mailbox does, with rows %j and columns %j', (rows, columns) => {
  fc.assert(fc.property(arbitraryGame({ rows, columns, players: [1, 4] }), (state) => {
    const position = new EnginePosition(state);
    const [fast, plain] = [new EvalInfo(position), new EvalInfo(position)];
    expect(Bitboard.fits(position.grid)).toBe(true);
    fast.update(new BitboardExtractor(position));
    plain.update(new MailboxExtractor(position));
    expect(fast).toEqual(plain);
  }));
});
