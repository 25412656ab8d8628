import { expect, test } from 'vitest';
import { fuzz, fuzzAll } from './fuzz.js';
import { answerQuestion, checkPairs } from './index.js';

/** Correct alone, but it keeps its input in one place, as a program with a fixed file does. */
function withFixedFile(answer) {
  let file;
  return async (input) => {
    file = input;
    await new Promise(setImmediate);
    return answer(file);
  };
}

const pairs = Array.from({ length: 8 }, (_, input) => ({ input, expected: input }));

test('a check reports only what also fails alone', async () => {
  const program = withFixedFile((input) => input === 5 ? -1 : input);
  expect(await checkPairs(pairs, program, { concurrency: 4 }))
    .toMatchObject({ passed: 7, failures: [{ input: 5, actual: -1 }] });
});

test.each([fuzz, fuzzAll])('so does %o', async (search) => {
  const program = withFixedFile((input) => answerQuestion({ harness: 'xboard', input }));
  expect((await search('xboard', program, { cases: 30, concurrency: 4 })).passed).toBe(30);
});
