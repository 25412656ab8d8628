import { problem } from '@proj/common';
import { unwrap } from '@proj/common/fish';
import { expect, test } from 'vitest';
import { describeProblem } from './describe-problem.js';

test.each([
  [[], 'a: b'],
  [['players', 1, 'places', 0], 'player 2, penguin 1: a: b'],
  [['state', 'board', 0, 1], '"state", tile [0,1]: a: b'],
  [[1, 'board', 3], 'item 2, row 3: a: b'],
  [['events', 11, 'move', 0], 'turn 12, "move", item 1: a: b'],
  [['players'], '"players": a: b'],
])('the path %j is put in words', (path, words) => {
  expect(describeProblem(problem('wrong-shape', 'a: b', path))).toBe(words);
});

test('so is the path of a problem that was found in a part', () => {
  const error = problem('hole', '[3,2] is a hole', ['places', 0]);
  expect.assertions(1);
  try {
    unwrap({ ok: false, error }, ['players', 0]);
  } catch (thrown) {
    expect(describeProblem(thrown)).toBe('player 1, penguin 1: [3,2] is a hole');
  }
});
