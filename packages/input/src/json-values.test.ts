import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from './input-error.js';
import { readJsonValues } from './json-values.js';

function* cut(text, size) {
  const characters = text.length > size ? [...text] : [text];
  for (let at = 0; at < characters.length; at += size) {
    yield characters.slice(at, at + size).join('');
  }
}

const read = (text, size = 65_536) => [...readJsonValues(cut(text, size))];

test('values, their lines and a later fault are the same however the text is cut', () => {
  const value = fc.jsonValue({ maxDepth: 3, stringUnit: 'grapheme' });
  fc.assert(fc.property(fc.array(value), fc.integer({ min: 1, max: 40 }), (values, size) => {
    const lines = values.map((value) => JSON.stringify(value));
    const text = `\ufeff${lines.map((line) => `${line}\r\n`).join('')}`;
    expect(read(text, size).map(({ value, place }) => [JSON.stringify(value), place.line]))
      .toEqual(lines.map((line, index) => [line, index + 1]));
    expect(() => read(`${text}["é", 1,]`, size)).toThrow(`line ${values.length + 1}, column 8:`);
  }));
});

test('escapes do not shift the places that follow', () => {
  expect(() => read(String.raw`["\ud83d\ude00\n\u00e9\ud800"] [1,]`)).toThrow('line 1, column 34:');
});

test.each([
  ['{\n  "a": 1,\n}', 'line 2, column 9: broken JSON: a trailing comma'],
  ['[1, /* two */ 2]', 'line 1, column 5: broken JSON: a comment'],
  ['[1]\n# the end', 'line 2, column 1: broken JSON: a comment'],
  ['[1]\n// the end', 'line 2, column 1: broken JSON: a comment'],
  ['{“a”: 1}', 'line 1, column 2: broken JSON: a curly quote'],
  ['{"a”: 1, "b": 2}', 'line 1, column 4: broken JSON: a curly quote'],
  ["{'a': 1}", 'line 1, column 2: broken JSON: a single quote'],
  ['[1,\u00a02]', 'line 1, column 4: broken JSON: a no-break space'],
  ['[1 2]', 'line 1, column 4: broken JSON: expected a comma'],
  ['[True]', 'line 1, column 2: broken JSON: unexpected "True"'],
  ['[[1], [2]\n\n', 'line 1, column 10: broken JSON: the input ends before the value is closed'],
  ['["a\n]', 'line 1, column 2: broken JSON: this string has no closing quote'],
  ['[1]]', 'line 1, column 4: broken JSON: this ] closes nothing'],
  ['[1],[2]', 'line 1, column 4: broken JSON: this comma is not between'],
  ['['.repeat(33) + ']'.repeat(33), 'column 33: JSON is nested past the limit of 32'],
  ['['.repeat(33), 'line 1, column 33: JSON is nested past the limit of 32'],
])('%j is refused with its place and cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a value may be 16 MiB and nested 32 deep, and no more', () => {
  const ofSize = (bytes) => `[]\n["${'a'.repeat(bytes - 4)}"]\n`;
  expect(read(ofSize(2 ** 24))).toHaveLength(2);
  expect(() => read(ofSize(2 ** 24 + 1))).toThrow(
    'line 2, column 1: a JSON value is past the limit of 16 MiB',
  );
  expect(read('['.repeat(32) + ']'.repeat(32))).toHaveLength(1);
});

test.each(['1', '[1]', '[]', '{}', '[[[[[]]]]]'])(
  'a limit counts a row of %s as it arrives',
  (item) => {
    const limit = { key: 'board', maxItems: 1000, cause: 'too many tiles' };
    const opened = (key) => [`{"${key}":[[`, `${item},`.repeat(1000)];
    expect(() => [...readJsonValues(opened('board'), '', limit)]).toThrow('too many tiles');
    expect([...readJsonValues([...opened('notes'), '1]]}'], '', limit)]).toHaveLength(1);
  },
);

test('the marks of joined files are dropped, and the same character in a string is kept', () => {
  const values = [['a\ufeffb'], ['c"\ufeffd']];
  const joined = values.map((value) => `\ufeff${JSON.stringify(value)}\n`).join('');
  expect(read(joined).map(({ value }) => value)).toEqual(values);
});

test('broken text gets a message, and is never taken for JSON', () => {
  const junk = fc.string({
    unit: fc.constantFrom(...'[]{}",:\\ \n01.-eu/*é“', 'true', '"a"'),
    maxLength: 8,
  });
  fc.assert(
    fc.property(junk, (inside) => {
      const text = `[${inside}]`;
      let values;
      try {
        values = read(text, 3);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(() => JSON.parse(text)).toThrow();
        return;
      }
      if (values.length === 1) expect(values[0].value).toEqual(JSON.parse(text));
    }),
    { numRuns: 5000 },
  );
});
