import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CaptureError } from './problem.js';
import { formatChaseFile, makeChaseLink, parseChaseFile, parseChaseLink } from './sharing.js';

const FILE_1 = readFileSync(new URL('../fixtures/chase-1.json', import.meta.url), 'utf8');
const LINK_1 = '#/capture/shared/1/4-5-1310-40-3-6-1340-90-11119999';

const monster = { latitude: 4, longitude: 5, appears: 1310, exists: 40 };
const player = { id: 11119999, noticed: 1340, latitude: 3, longitude: 6, speed: 90 };
const chase = { monster, player };

test('a file of format 1 opens, and is what is written', () => {
  expect(parseChaseFile(JSON.parse(FILE_1))).toEqual({ ok: true, value: chase });
  expect(parseChaseFile(chase)).toEqual({ ok: true, value: chase });
  expect(formatChaseFile(chase)).toBe(FILE_1);
});

test("a file keeps the monster's name, with its controls spelled out", () => {
  const named = { monster: { ...monster, name: 'a\u202e\nb' }, player };
  expect(formatChaseFile(named)).toContain(String.raw`"a\u202e\nb"`);
  expect(parseChaseFile(JSON.parse(formatChaseFile(named))).value).toEqual(named);
});

test.each([['newer-format', 2], ['wrong-shape', 0], ['wrong-shape', '1']])(
  'a file is refused as %s for the format %j',
  (code, format) => {
    expect(parseChaseFile({ format, ...chase }).error).toMatchObject({ code, path: ['format'] });
  },
);

test('a link of format 1 opens, alone or in a sentence, and is what is written', () => {
  for (const link of [LINK_1, LINK_1.slice(1), ` (see https://example.com/${LINK_1}).`]) {
    expect(parseChaseLink(link)).toEqual({ ok: true, value: chase });
  }
  expect(makeChaseLink(chase, 'https://example.com/a#/fish')).toBe(
    `https://example.com/a${LINK_1}`,
  );
});

test('a link that is cut short anywhere is refused', () => {
  for (let length = '#/capture/shared'.length; length < LINK_1.length; length++) {
    expect(parseChaseLink(LINK_1.slice(0, length)).error.message).toContain('cut short');
  }
});

test.each([
  ['wrong-shape', '#/fish/shared/1/a'],
  ['newer-format', '#/capture/shared/2/anything'],
  ['out-of-range', LINK_1.replace('-90-', '-900-')],
])('a link is refused as %s', (code, link) => {
  expect(parseChaseLink(link).error.code).toBe(code);
});

test.each([formatChaseFile, makeChaseLink])('%o writes nothing that would not open', (write) => {
  expect(() => write({ monster, player: { ...player, noticed: 5 } })).toThrow(CaptureError);
});
