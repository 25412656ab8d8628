import fc from 'fast-check';
import { expect, test } from 'vitest';
import mistyped from '../../fixtures/mistyped-key.json';
import level4 from '../../levels/4.json';
import { findUnknownKeys, parseLevel } from '../index.js';

test('a mistyped key is found in a level that is refused for another reason', () => {
  expect(parseLevel(mistyped).error.code).toBe('rods-touch');
  expect(findUnknownKeys(mistyped)).toEqual([{
    code: 'unknown-key',
    path: ['rods', 0, 'arc'],
    message: 'rods[0]: unknown key "arc" (did you mean "arcs"?)',
    reason: 'the 1st rod: unknown key "arc" (did you mean "arcs"?)',
    suggestion: 'arcs',
  }]);
});

test.each([
  [[], 'disconectors', 'disconnectors'],
  [[], 'NAME', 'name'],
  [[], 'author', undefined],
  [[], 'constructor', undefined],
  [['rods', 1], 'tpi', 'tip'],
  [['rods', 0, 'arcs', 0], 'buldge', 'bulge'],
  [['buttons', 0], 'ta', 'at'],
  [['disconnectors', 0], 'lines', 'line'],
  [['wires', 1], 'vias', 'via'],
  [['wires', 1], 'id', undefined],
])('at %j, %s suggests %s and the level still opens', (path, key, suggestion) => {
  const file = structuredClone(level4);
  path.reduce((part, step) => part[step], file)[key] = { inner: 1 };
  const found = findUnknownKeys(file);
  expect(found.map((each) => [each.path, each.suggestion])).toEqual([[[...path, key], suggestion]]);
  expect(parseLevel(file)).toEqual({ ok: true, value: parseLevel(level4).value });
});

test('a clean level has none, and nor has one of a newer format', () => {
  expect(findUnknownKeys(level4)).toEqual([]);
  expect(findUnknownKeys({ format: 99, portals: [] })).toEqual([]);
});

test('whatever the value, each path leads to a key of it', () => {
  fc.assert(fc.property(fc.anything({ withNullPrototype: true }), (part) => {
    const file = { rods: [part, { arcs: part }], wires: part };
    for (const { path } of findUnknownKeys(file)) {
      expect(path.reduce((value, step) => value[step], file)).not.toBeUndefined();
    }
  }));
});
