import { FishError } from '@proj/fish-core';
import { xtreeAnswer } from '@proj/fish-strategy';
import { expect, test, vi } from 'vitest';
import { formatFuzzFailure, fuzz, generatePairs } from '../fuzz.js';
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
