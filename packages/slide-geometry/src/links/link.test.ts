import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { campaignLevel } from '../campaign.js';
import { formatLevel } from '../index.js';
import { makeLevelLink, parseLevelLink } from '../links.js';

const FORMAT_1 =
  '#/slide/shared/1/eJxNkLEOwjAMRH8F3ewBIyhqNpj5gypDaAOKVBKUpmVA-XeUlDbdbOvu3clfPJx_qQDBBKteGgI3Pel-dwTBu26AaL4wHQQ8gzAE94ZozsSSEEyauc6L8u0sTrSGq3y8j_0zMcc3ooy0kA6FxBWdC6raomTMhBCc3dS4gOaIE_GxMK_LeU91NnZmaJ21ug3Ob-wdF38tCb2xqeCkfTCt6pGsH-P1bJnT_6nerW-YjIJoUgWZK6y6a9Edio4rqqWMMv4AulpsVw';

const linkTo = (content) => `#/slide/shared/1/${deflateSync(content).toString('base64url')}`;

test.each([
  ['alone', FORMAT_1],
  ['in a URL', `https://example.com/slide/shared/?a=1${FORMAT_1}`],
  ['without its #', FORMAT_1.slice(1)],
  ['in a sentence', ` (see https://example.com/${FORMAT_1}).\n`],
])('a link of format 1 opens %s', (_, link) => {
  expect(parseLevelLink(link)).toEqual({ ok: true, value: campaignLevel(4) });
});

test('a link is the JSON of the level, compressed by zlib, in base64url', () => {
  const names = fc.string({ unit: 'binary' });
  fc.assert(fc.property(fc.integer({ min: 1, max: 50 }), names, (number, name) => {
    const level = { ...campaignLevel(number), name };
    const link = makeLevelLink(level);
    const [, data] = /^#\/slide\/shared\/1\/([\w-]+)$/.exec(link);
    expect(inflateSync(Buffer.from(data, 'base64url')).toString()).toBe(
      JSON.stringify(JSON.parse(formatLevel(level))),
    );
    expect(parseLevelLink(link).value).toEqual(level);
  }));
});

test("a link replaces the page's own # part", () => {
  const level = campaignLevel(1);
  expect(makeLevelLink(level, 'https://example.com/a?b#/slide/1'))
    .toBe(`https://example.com/a?b${makeLevelLink(level)}`);
});

test('a link that is cut short anywhere, or has a wrong checksum, is refused', () => {
  const damaged = { code: 'wrong-shape', message: 'the link is damaged or cut short' };
  for (let length = '#/slide/shared'.length; length < FORMAT_1.length; length++) {
    expect(parseLevelLink(FORMAT_1.slice(0, length)).error).toMatchObject(damaged);
  }
  expect(parseLevelLink(`${FORMAT_1.slice(0, -3)}AAA`).error).toMatchObject(damaged);
});

test.each([
  ['wrong-shape', 'https://example.com/#/slide/4'],
  ['wrong-shape', linkTo('{')],
  ['newer-format', FORMAT_1.replace('/1/', '/2/')],
  ['no-rod', linkTo(JSON.stringify({ ...campaignLevel(1), rods: [] }))],
  ['past-limit', linkTo('['.repeat(8e6) + ']'.repeat(8e6))],
  ['past-limit', linkTo(`{"rods": [${'{},'.repeat(1e6)}0]}`)],
  ['past-limit', linkTo(Buffer.alloc(2 ** 24 + 1, ' '))],
])('a link is refused as %s', (code, link) => {
  expect(parseLevelLink(link).error.code).toBe(code);
});

test('no link is made that would not open', () => {
  const noise = createHash('shake256', { outputLength: 1_600_000 }).digest('base64');
  const linkWith = (change) => () => makeLevelLink({ ...campaignLevel(1), ...change });
  expect(linkWith({ wires: [] })).toThrow('has no wire');
  expect(linkWith({ name: ' '.repeat(2 ** 24) })).toThrow('16 MiB');
  expect(linkWith({ name: noise })).toThrow('too large for a link');
});
