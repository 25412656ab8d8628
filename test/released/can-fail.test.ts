import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { CONSUMER, typeErrors } from './compile.js';

/** The errors of one consumer when this change is made to the built declarations. */
function errorsAfter(consumer, pattern, replacement) {
  let isChanged = false;
  const edit = (text, path) => {
    if (!/packages\/[^/]+\/dist\//.test(path)) return text;
    const changed = text.replace(pattern, replacement);
    isChanged ||= changed !== text;
    return changed;
  };
  const errors = typeErrors(edit, CONSUMER.filter((path) => basename(path, '.ts') === consumer));
  expect(isChanged, `${pattern} is in no declaration file`).toBe(true);
  return errors;
}

test.each([
  ['a removed function', 'fish-core', /(export \{.*) isGameOver,/, '$1', 'isGameOver'],
  ['a removed type', 'fish-core', /(export \{.*) (type )?Standing,/, '$1', 'Standing'],
  ['a narrowed argument', 'fish-core', /(function classicBoard\(\w+): number/, '$1: 1 | 2', 'seed'],
  ['a removed argument', 'slide-geometry', ', until?: number', '', 'Expected 2 arguments'],
  ['a narrowed option', 'fish-core', 'maxFish?: number', 'maxFish?: 1 | 2', 'maxFish'],
  ['a removed option', 'fish-referee', /readonly timeLimit\?: number;/g, '', 'timeLimit'],
  ['a newly required option', 'fish-core', 'maxFish?:', 'maxFish:', 'maxFish'],
  [
    'a new duty of a participant',
    'fish-referee',
    'interface Participant {',
    '$& undo(): void;',
    'refused',
  ],
  ['a new duty of a strategy', 'fish-core', 'interface Strategy {', '$& undo(): void;', 'refused'],
  ['a new field of a problem', 'capture', 'interface Problem {', '$& line: number;', 'refused'],
  ['a widened result', 'capture', 'lateness: number', '$& | null', 'lateness'],
  ['a removed result field', 'fish-referee', 'readonly margin?: number;', '', 'margin'],
  ['a removed error code', 'slide-geometry', "| 'no-wire'", '', 'no-wire'],
  ['a removed kind of notice', 'fish-remote', "'waiting-again'", "'waiting'", 'waiting-again'],
])('the consumer notices %s', (_, consumer, pattern, replacement, named) => {
  expect(errorsAfter(consumer, pattern, replacement).join()).toContain(named);
});

test.each([
  ['a new export', 'capture', /^export \{/m, 'export declare const MORE: 1;\n$&'],
  ['a new option', 'fish-core', 'interface RandomBoardOptions extends BoardSize {', '$& more?: 1;'],
  ['a new optional method', 'fish-referee', 'interface Participant {', '$& undo?(): void;'],
  ['a new result field', 'capture', 'interface Assessment {', '$& more: number;'],
  ['a wider argument', 'fish-core', /function classicBoard\(\w+: number/, '$& | string'],
  ['a new error code', 'slide-geometry', "| 'no-wire'", "$& | 'more'"],
  ['a new kind of notice', 'fish-referee', 'type GameNotice =', "$& { kind: 'more' } |"],
])('the consumer allows %s', (_, consumer, pattern, replacement) => {
  expect(errorsAfter(consumer, pattern, replacement)).toEqual([]);
});
