import fc from 'fast-check';
import { expect, test } from 'vitest';
import { junctionLevels } from '../../test/junction-levels.js';
import { clickable, playAtRest } from '../../test/levels.js';
import { campaignLevel } from '../campaign.js';
import { clickablesAt, clickablesOf, shapesOf } from '../index.js';
import { drawSvg } from '../pictures.js';

const idsOf = (parts) => parts.map(({ id }) => id);

test('a pointer finds the parts within reach, nearest first, and no rod or part that is gone', () => {
  const found = (clicks, ...where) =>
    idsOf(clickablesAt(shapesOf(playAtRest(campaignLevel(4), clicks)), ...where));
  expect(found([], [0.5, 9.5])).toEqual(['B']);
  expect(found([], [3, 9])).toEqual([]);
  expect(found([], [3, 9], 3)).toEqual(['d1', 'B']);
  expect(found([], [10, 1])).toEqual([]);
  expect(found(['d1', 'B'], [3, 9], 3)).toEqual(['d1']);
  expect(found(['d1', 'B', 'd1', 'A'], [3, 9], 99)).toEqual([]);
});

test('a picture has a data-id for exactly the parts that can be clicked', () => {
  fc.assert(
    fc.property(junctionLevels, fc.array(fc.nat()), (level, picks) => {
      const ids = clickable(level);
      const play = playAtRest(level, picks.map((pick) => ids[pick % ids.length]));
      const drawn = Array.from(drawSvg(play).matchAll(/data-id="(.*?)"/g), ([, id]) => id);
      expect(drawn.sort()).toEqual(idsOf(clickablesOf(shapesOf(play))).sort());
    }),
    { numRuns: 30 },
  );
});

test('an id cannot break out of its attribute', () => {
  const level = campaignLevel(4);
  const disconnectors = [{ ...level.disconnectors[0], id: '"><b' }];
  expect(drawSvg(playAtRest({ ...level, disconnectors }, []))).toContain(
    'data-id="&quot;&gt;&lt;b"',
  );
});
