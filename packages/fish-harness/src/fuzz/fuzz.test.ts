import { FishError } from '@proj/fish-core';
import { xtreeAnswer } from '@proj/fish-strategy';
import { describe, expect, test, vi } from 'vitest';
import { formatFuzzFailure, fuzz, fuzzAll, generatePairs } from '../fuzz.js';
import { answerQuestion, HARNESSES } from '../index.js';

/** It forgets that the reply may come from further than two rows away. */
function shortSighted(input) {
  const reply = xtreeAnswer(input);
  return reply && Math.abs(reply[0][0] - reply[1][0]) <= 2 && reply;
}

test.each(HARNESSES)('a right %s passes, and a wrong one is reported', async (harness) => {
  const right = (input) => answerQuestion({ harness, input });
  expect(await fuzz(harness, right, { cases: 30 })).toEqual({ passed: 30 });

  const { passed, failure } = await fuzz(harness, () => null);
  expect([passed, failure.expected]).toEqual([0, await right(failure.input)]);
  expect(formatFuzzFailure(failure))
    .toMatch(/^the answer is wrong\nShrunk to .*___.*\nexpected: .*\ngot: +null\n\n\S/s);
});

test('a bug is shrunk to a few tiles, and found alike at any concurrency', async () => {
  const result = await fuzz('xtree', shortSighted, { anyPenguins: true });
  const { input, kind, isFullyShrunk } = result.failure;
  expect([kind, isFullyShrunk, shortSighted(input)]).toEqual(['wrong-answer', true, false]);
  expect(input.state.board.flat().filter(Boolean).length).toBeLessThanOrEqual(7);

  const uneven = (input) =>
    new Promise((resolve) => setTimeout(resolve, input.to[0] % 3, shortSighted(input)));
  expect(await fuzz('xtree', uneven, { anyPenguins: true, concurrency: 8 })).toEqual(result);
});

test('one run at a time means one, even as shrinking begins', async () => {
  let [running, most] = [0, 0];
  await fuzz('xboard', async () => {
    most = Math.max(most, ++running);
    await new Promise((resolve) => setTimeout(resolve, 1));
    running--;
  });
  expect(most).toBe(1);
});

test('it can be stopped while it searches, and while it shrinks', async () => {
  const program = vi.fn(xtreeAnswer);
  const shouldStop = () => program.mock.calls.length > 5;
  expect(await fuzz('xtree', program, { shouldStop })).toEqual({ passed: 5 });

  let progress;
  const { failure } = await fuzz('xtree', shortSighted, {
    onProgress: (latest) => (progress = latest),
    shouldStop: () => progress?.isShrinking,
  });
  expect(failure).toMatchObject({ kind: 'wrong-answer', isFullyShrunk: false });
});

describe('fuzzAll', () => {
  const isRagged = ({ state: { board } }) => board.some((row) => row.length !== board[0].length);
  function twiceWrong(input) {
    if (isRagged(input)) throw new Error('ragged');
    return shortSighted(input);
  }
  const options = { anyPenguins: true, cases: 60 };

  test('counts every case, and shrinks the first failure of each kind', async () => {
    const program = vi.fn(twiceWrong);
    const result = await fuzzAll('xtree', program, options);
    const kinds = program.mock.calls.slice(0, 60).map(([input]) =>
      isRagged(input) ? 'crashed' : xtreeAnswer(input) && !shortSighted(input) && 'wrong-answer'
    );
    const failed = kinds.filter(Boolean);
    expect(new Set(failed).size).toBe(2);
    expect(result).toMatchObject({
      passed: 60 - failed.length,
      failed: failed.length,
      failures: [...new Set(failed)].map((kind) => ({
        kind,
        firstCase: kinds.indexOf(kind) + 1,
        count: kinds.filter((other) => other === kind).length,
        isFullyShrunk: true,
      })),
    });
    for (const { input, kind } of result.failures) {
      expect(isRagged(input)).toBe(kind === 'crashed');
      expect(input.state.board.flat().filter(Boolean).length).toBeLessThanOrEqual(7);
    }
  });

  test('begins with what `fuzz` finds, and finds the same at any concurrency', async () => {
    const uneven = async (input) => {
      await new Promise((resolve) => setTimeout(resolve, input.to[0] % 3));
      return isRagged(input) ? undefined : shortSighted(input);
    };
    const result = await fuzzAll('xtree', uneven, options);
    const { passed, failure } = await fuzz('xtree', uneven, options);
    expect(result.failures[0]).toMatchObject({ ...failure, firstCase: passed + 1 });
    expect(await fuzzAll('xtree', uneven, { ...options, concurrency: 8 })).toEqual(result);
  });

  test('finds nothing in a right program', async () => {
    expect(await fuzzAll('xtree', xtreeAnswer, { cases: 20 })).toEqual({
      passed: 20,
      failed: 0,
      failures: [],
    });
  });

  test('shrinks a later failure fully, though time ran out for an earlier one', async () => {
    let shrinkings = 0;
    const { failures } = await fuzzAll('xtree', twiceWrong, {
      ...options,
      onProgress: ({ isShrinking }) => (shrinkings += Number(isShrinking)),
      shouldStop: () => shrinkings === 1,
    });
    expect(failures.map(({ isFullyShrunk }) => isFullyShrunk)).toEqual([false, true]);
  });

  test('keeps its failures when an error ends it, and rejects if it has none', async () => {
    const error = new Error('no runner');
    const breakingAfter = (runs) => ({
      run: () => (runs-- > 0 ? Promise.resolve({ answer: null }) : Promise.reject(error)),
    });
    expect(await fuzzAll('xboard', breakingAfter(3))).toMatchObject({
      failures: [{ count: 3, isFullyShrunk: false }],
      error,
    });
    await expect(fuzzAll('xboard', breakingAfter(0))).rejects.toBe(error);
  });
});

test.each([
  ['xfish', {}],
  ['xtree', { cases: 0 }],
  ['xtree', { seed: -1 }],
  ['xtree', { concurrency: 0 }],
  ['xtree', { maxTiles: 5 }],
])('%s with %j is refused', async (harness, options) => {
  await expect(fuzz(harness, xtreeAnswer, options)).rejects.toThrow(FishError);
});

test('generated pairs leave out the inputs that are known', async () => {
  const inputsOf = async (options) => {
    const inputs = [];
    for await (const { input } of generatePairs('xref', options)) inputs.push(input);
    return inputs;
  };
  const ten = await inputsOf({});
  expect(new Set(ten.map((input) => JSON.stringify(input))).size).toBe(10);
  expect(await inputsOf({ count: 6, except: ten.slice(0, 4) })).toEqual(ten.slice(4));
});
