import { expect, test } from 'vitest';
import { lintPairs } from '../fest.js';

const row = (length, position = [0, 0]) =>
  JSON.stringify({ position, board: [Array(length).fill(1)] });
const lint = async (pairs) =>
  Object.fromEntries(
    await lintPairs(pairs.map(([file, input, output]) => ({ file, input, output }))),
  );
const saying = (text) => expect.stringContaining(text);

test("a harness's pairs get the fest's verdicts", async () => {
  expect(
    await lint([
      ['right', row(1), '0'],
      ['again', row(1), '0'],
      ['wrong', row(2), '1'],
      ['illegal', row(1, [5, 5]), '0'],
      ['large', row(26), '0'],
      ['large and wrong', row(27), '1'],
      ['two', `${row(3)} ${row(4)}`, '0 0'],
      ['broken', '{"position": [0, 0],}', '0'],
      ['mistyped', '{"positon": [0, 0], "board": [[1]]}', '0'],
    ]),
  ).toEqual({
    right: { reason: expect.any(String) },
    again: { warning: saying('the same as that of right') },
    wrong: { error: saying('the answer is 0, not 1') },
    illegal: { error: saying('[5,5]') },
    large: { reason: expect.any(String), warning: saying('the course allows 25') },
    'large and wrong': { error: saying('the answer is 0, not 1') },
    two: { warning: saying('2 inputs') },
    broken: { error: saying('trailing comma') },
    mistyped: { error: saying('position') },
  });
});

test('a mistake that every pair has does not pass them off as other JSON', async () => {
  const state = { players: [{ color: 'red', score: 0, places: [[0, 0]] }], board: [[1], [1]] };
  expect(
    await lint([
      ['a/1', JSON.stringify({ state, from: { row: 0, column: 0 }, to: [1, 0] }), 'false'],
      ['b/1', JSON.stringify(['2', state]), 'false'],
      ['c/1', row(1), '0'],
      ['c/2', `// two\n${row(2)}`, '0'],
      ['c/3', `// three\n${row(3)}`, '0'],
    ]),
  ).toMatchObject({
    'a/1': { error: saying('from: expected a position') },
    'b/1': { error: saying('depth') },
    'c/2': { error: saying('comment') },
  });
});

test("other JSON is left alone, even beside a folder of a harness's pairs", async () => {
  const others = ['[1, 2]', '[1, {"a": 2}]', '{"board": "oak"}', '{', '1 2'];
  const pairs = others.map((input, index) => [`a/${index}`, input, '0']);
  expect(Object.keys(await lint([...pairs, ['b/1', row(1), '0']]))).toEqual(['b/1']);
});
