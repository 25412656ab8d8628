import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import record from '../../fish-core/fixtures/record-1.json';
import { makeGameLink, makeInputLink, parseGameLink, parseInputLink } from './links.js';

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8').trim();
const GAME_LINK = fixture('game-link-1.txt');
const linkTo = (content) => `#/fish/shared/1/${deflateSync(content).toString('base64url')}`;

test('links of format 1 open, alone or in a sentence', () => {
  for (const link of [GAME_LINK, GAME_LINK.slice(1), ` (see https://example.com/${GAME_LINK}).`]) {
    expect(parseGameLink(link)).toEqual({ ok: true, value: record });
  }
  expect(parseInputLink(fixture('input-link-1.txt')).value)
    .toBe('{"position": [0, 0],\n "board": [[1], [2]]}');
});

test("a game comes back whole, and its link replaces the page's own # part", () => {
  const link = makeGameLink(record, 'https://example.com/a?b#/fish');
  expect(link).toMatch(/^https:\/\/example.com\/a\?b#\/fish\/shared\/1\/[\w-]+$/);
  expect(parseGameLink(link).value).toEqual(record);
});

test('any text comes back whole, from zlib in base64url', () => {
  fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => {
    const link = makeInputLink(text);
    const [, data] = /^#\/explorer\/shared\/1\/([\w-]+)$/.exec(link);
    expect(inflateSync(Buffer.from(data, 'base64url')).toString()).toBe(text);
    expect(parseInputLink(link).value).toBe(text);
  }));
});

test('a link that is cut short anywhere is refused', () => {
  for (let length = '#/fish/shared'.length; length < GAME_LINK.length; length++) {
    expect(parseGameLink(GAME_LINK.slice(0, length)).error.message).toContain('cut short');
  }
});

test.each([
  ['wrong-shape', fixture('input-link-1.txt')],
  ['wrong-shape', linkTo('{')],
  ['newer-format', GAME_LINK.replace('/1/', '/2/')],
  ['newer-format', linkTo('{"format": 3}')],
  ['out-of-turn', linkTo(JSON.stringify({ ...record, events: record.events.slice(1) }))],
  ['past-limit', linkTo('['.repeat(8e6) + ']'.repeat(8e6))],
  ['past-limit', linkTo(`{"notes": [${'{},'.repeat(1e6)}0]}`)],
  ['past-limit', linkTo(Buffer.alloc(2 ** 24 + 1, ' '))],
])('a game link is refused as %s', (code, link) => {
  expect(parseGameLink(link).error.code).toBe(code);
});

test('no link is made that would not open', () => {
  expect(() => makeGameLink({ ...record, players: [] })).toThrow('2 to 4 names');
  expect(() => makeInputLink(' '.repeat(2 ** 24 + 1))).toThrow('16 MiB');
  expect(() => makeInputLink('['.repeat(33))).toThrow('32 deep');
});

test("an input's link has the limits of its file", () => {
  const open = (text) => parseInputLink(linkTo(text).replace('fish', 'explorer'));
  expect(open('['.repeat(33)).error.code).toBe('past-limit');
  expect(open(`${'['.repeat(32)}"[[\\"[["`).ok).toBe(true);
  expect(open('[[]]'.repeat(600_000)).ok).toBe(true);
});
