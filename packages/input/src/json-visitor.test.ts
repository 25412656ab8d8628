import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJsonValues } from './json-values.js';
import { visitJson } from './json-visitor.js';

const cut = (text, size) => text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? [];

function nodesOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return [[path, value]];
  const isArray = Array.isArray(value);
  const inner = Object.entries(value).flatMap(([key, item]) =>
    nodesOf(item, [...path, isArray ? Number(key) : key])
  );
  return [[path, isArray ? [] : {}], ...inner];
}

test('every value is visited with its path, however the text is cut', () => {
  fc.assert(fc.property(fc.json({ maxDepth: 3 }), fc.integer({ min: 1, max: 20 }), (text, size) => {
    const visited = [];
    const fault = visitJson(cut(text, size), ({ path, value }) => visited.push([[...path], value]));
    expect([fault, visited]).toEqual([undefined, nodesOf(JSON.parse(text))]);
  }));
});

test('places count characters, and not byte-order marks', () => {
  const places = [];
  visitJson(
    cut('\ufeff["é",\r\n {"a": 1}]', 2),
    ({ place }) => places.push(Object.values(place())),
  );
  expect(places).toEqual([[1, 1], [1, 2], [2, 2], [2, 8]]);
});

test('broken text is refused where it is refused when its values are built', () => {
  const junk = fc.string({
    unit: fc.constantFrom(...'[]{},: \n1', 'true', '"a"', '"a":', '1,'),
    maxLength: 8,
  });
  fc.assert(
    fc.property(junk, fc.integer({ min: 1, max: 9 }), (inside, size) => {
      const text = `[{"a":[${inside}]}]`;
      const fault = visitJson(cut(text, size), () => {});
      const build = () => [...readJsonValues([text])];
      if (!fault) expect(build).not.toThrow();
      else expect(build).toThrow(`line ${fault.place.line}, column ${fault.place.column}:`);
    }),
    { numRuns: 3000 },
  );
});
