import { expect, test } from 'vitest';
import { judgePairs, runFest } from './fest.js';
import { fuzz, fuzzAll } from './fuzz.js';
import { answerQuestion, checkPairs, testResultsOf } from './index.js';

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

const run = {
  checkPairs: (program, options) => checkPairs(pairs, program, options),
  fuzz: (program, options) => fuzz('xboard', program, options),
  fuzzAll: (program, options) => fuzzAll('xboard', program, options),
  runFest: async (program, options) => {
    const given = [[1], [1, 1], [1, 1, 1]].map((row) => ({
      file: row.join(),
      input: JSON.stringify({ position: [0, 0], board: [row] }),
      output: '0',
    }));
    return runFest('xboard', await judgePairs('xboard', given), [{ name: 'a', program }], options);
  },
};

test.each(Object.keys(run))(
  '%s can be cancelled, though its program never answers',
  async (name) => {
    const controller = new AbortController();
    let calls = 0;
    const program = () => {
      if (++calls === 1) return 'wrong';
      setImmediate(() => controller.abort('enough'));
      return new Promise(() => {});
    };
    await expect(run[name](program, { signal: controller.signal })).rejects.toBe('enough');
    expect(calls).toBe(2);
  },
);

test('every pair of a check becomes a test, in its order', async () => {
  const given = [...pairs.slice(0, 3), { kind: 'bad-pair', name: 'torn', message: 'it is torn' }];
  const { failures } = await checkPairs(given, (input) => input === 1 ? 7 : input);
  expect(testResultsOf(given, failures)).toEqual([
    { name: 'pair 1' },
    {
      name: 'pair 2',
      failure: {
        kind: 'wrong-answer',
        message: 'the answer is wrong',
        details: 'the answer is wrong\nexpected: 1\ngot:      7',
      },
    },
    { name: 'pair 3' },
    { name: 'torn', failure: { kind: 'bad-pair', message: 'it is torn', details: 'it is torn' } },
  ]);
});
