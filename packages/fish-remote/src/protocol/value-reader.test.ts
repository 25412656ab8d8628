import { Forfeit } from '@proj/fish-referee';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ValueReader } from './value-reader.js';

function read(input, size = 65_536, traffic = 'calls') {
  const [bytes, values] = [Buffer.from(input), []];
  const reader = new ValueReader(traffic, (value) => values.push(value));
  for (let at = 0; at < bytes.length; at += size) reader.write(bytes.subarray(at, at + size));
  return values;
}

test('values are the same with any separator or none, however the bytes are cut', () => {
  const value = fc.jsonValue({ maxDepth: 3, stringUnit: 'grapheme' }).filter((json) =>
    typeof json !== 'number'
  );
  const separator = fc.constantFrom('', '\n', '\r\n', ' '.repeat(2040));
  fc.assert(
    fc.property(
      fc.array(value),
      separator,
      fc.integer({ min: 1, max: 50 }),
      (values, between, size) => {
        const texts = values.map((json) => JSON.stringify(json));
        expect(read(texts.join(between), size).map((json) => JSON.stringify(json))).toEqual(texts);
      },
    ),
  );
});

test('any bytes give values or a forfeit, and no other error', () => {
  const syntax = fc.string({ unit: fc.constantFrom(...'[]{}",:\\u0e-1. tfn') });
  fc.assert(
    fc.property(
      fc.oneof(fc.uint8Array(), syntax),
      fc.integer({ min: 1, max: 9 }),
      (input, size) => {
        try {
          expect(read(input, size)).toBeInstanceOf(Array);
        } catch (error) {
          expect(error).toBeInstanceOf(Forfeit);
        }
      },
    ),
    { numRuns: 2000 },
  );
});

test('a value may be 1 MiB and nested 32 deep, and no more', () => {
  const text = (bytes) => `"${'a'.repeat(bytes - 2)}"`;
  expect(read(text(2 ** 20).repeat(3))).toHaveLength(3);
  expect(read('['.repeat(32) + ']'.repeat(32))).toHaveLength(1);
  for (const endless of [text(2 ** 20 + 1), ' '.repeat(2 ** 20 + 1), '1'.repeat(2 ** 20 + 1)]) {
    expect(() => read(endless)).toThrow('1 MiB');
  }
  expect(() => read('['.repeat(33))).toThrow('32 deep');
});

test('a reply may have any white space within that, and little else', () => {
  expect(read(`[0,${' '.repeat(2 ** 20 - 5)}1]`, 65_536, 'replies')).toEqual([[0, 1]]);
  for (const start of [`"${' '.repeat(2000)}`, '1'.repeat(2000), `[${'{},'.repeat(50)}`]) {
    expect(() => read(start, 500, 'replies')).toThrow('far longer than any reply');
  }
});

test('a word without quotes is named as the cause', () => {
  expect(() => read('"ann"\nvoid\n')).toThrow(
    'not JSON, near "void"; a string needs double quotes',
  );
});
