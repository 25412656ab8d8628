import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generatePairs } from './fuzz.js';
import {
  answerQuestion,
  checkPairs,
  compareAnswers,
  explainQuestion,
  formatMismatch,
  formatXtreeExplanation,
  HARNESSES,
  parseQuestion,
} from './index.js';

const sample = (path) => JSON.parse(readFileSync(`apps/cli/Tests/${path}.json`, 'utf8'));

describe.each(HARNESSES)('%s', (harness) => {
  test.each([1, 2, 3])('sample %i is recognised and answered', async (number) => {
    const { value: question } = parseQuestion(sample(`${harness}/${number}-in`));
    expect(question.harness).toBe(harness);
    // As text, since the order of keys is part of what the command prints.
    expect(JSON.stringify(await answerQuestion(question))).toBe(
      JSON.stringify(sample(`${harness}/${number}-out`)),
    );
  });

  test('explains the same answer that it gives', async () => {
    for await (const { input, expected } of generatePairs(harness, { count: 30 })) {
      expect(await explainQuestion(parseQuestion(input).value))
        .toMatchObject({ answer: expected, reason: expect.stringMatching(/\.$/) });
    }
  });
});

test('capitals and unknown keys give the same question', () => {
  const input = sample('xtree/1-in');
  const messy = JSON.stringify(input).replace('"red"', '"Red", "name": "Zoë"');
  expect(parseQuestion(JSON.parse(messy))).toEqual(parseQuestion(input));
});

test('the text of an xtree explanation has the picture and each verdict', () => {
  const text = formatXtreeExplanation(sample('xtree/1-in'));
  expect(text).toContain('/ 0,0 \\');
  expect(text).toContain('> SouthEast  [3,1] can be reached from [4,2]');
  expect(text).toContain('[1,0] can be reached from [0,0], but SouthEast comes first');
});

test('a harness that is named is not guessed', () => {
  expect(parseQuestion(sample('xboard/1-in'), 'xtree').error.path).toEqual(['state']);
  expect(parseQuestion({}, 'xfish').error.path).toEqual(['harness']);
  expect(parseQuestion({}).error.message).toContain('expected the input of xtree');
});

test.each(['xstrategy', 'xref'])('%s gives up without a guess', async (harness) => {
  const { value } = parseQuestion(sample(`${harness}/3-in`));
  for (const ask of [answerQuestion, explainQuestion]) {
    await expect(ask(value, { shouldStop: () => true })).rejects.toMatchObject({ code: 'stopped' });
  }
});

test('answers differ exactly where their values do', () => {
  const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
  const reversed = (value) =>
    JSON.parse(
      JSON.stringify(value),
      (_, part) =>
        part?.constructor === Object ? Object.fromEntries(Object.entries(part).reverse()) : part,
    );
  fc.assert(fc.property(json, json, fc.integer(), (shared, part, number) => {
    expect(compareAnswers(shared, reversed(shared))).toBeUndefined();
    fc.pre(part !== number);
    expect(compareAnswers({ a: [shared, part] }, { a: [reversed(shared), number] }))
      .toEqual({ path: ['a', 1], expected: part, actual: number });
  }));
  expect([[[], {}], [[1], [1, null]], [{}, { a: null }]].map(([a, b]) => compareAnswers(a, b).path))
    .toEqual([[], [1], ['a']]);
});

describe('a check', () => {
  test('names each kind of failure, in the order of the pairs', async () => {
    const behaviours = [
      () => new Promise((resolve) => setTimeout(resolve, 20, 'wrong')),
      () => 'right',
      () => undefined,
      () => 1n,
      () => JSON.parse('{'),
      () => Promise.reject(Object.create(null)),
    ];
    const pairs = [
      ...behaviours.map((_, input) => ({ name: `${input}`, input, expected: 'right' })),
      { name: '6', kind: 'bad-pair', message: 'lost' },
    ];
    const told = [];
    const { passed, failures } = await checkPairs(pairs, (input) => behaviours[input](), {
      concurrency: 3,
      onFailure: (failure) => told.push(failure),
    });
    expect([passed, told]).toEqual([1, failures]);
    expect(failures.map(({ name, kind }) => `${name} ${kind}`).join()).toBe(
      '0 wrong-answer,2 bad-output,3 bad-output,4 crashed,5 crashed,6 bad-pair',
    );
    expect(failures[3].stderr).toContain('SyntaxError');
  });

  test('keeps its inputs from a program that changes them', async () => {
    const pairs = [{ input: [1, 2], expected: 2 }];
    expect((await checkPairs(pairs, (list) => list.pop())).passed).toBe(1);
    expect(pairs[0].input).toEqual([1, 2]);
  });

  test("ends with a runner's own error", async () => {
    const runner = { run: () => Promise.reject(new Error('no shell')) };
    await expect(checkPairs([{ input: 1, expected: 1 }], runner)).rejects.toThrow('no shell');
  });
});

test('a report has the start of the output and the end of the errors, as plain text', () => {
  const lines = (word) => Array.from({ length: 50 }, (_, n) => `${word} ${n}`).join('\n');
  const stderr = `${lines('frame')}\nKeyError: \u001b[2J\n`;
  const report = formatMismatch({ kind: 'crashed', expected: false, stdout: lines('out'), stderr });
  expect(report).toMatch(/^expected: false\ngot: +out 0\n.*out 9\n +\.\.\.\nstderr: +\.\.\.\n/s);
  expect(report).toMatch(/frame 49\n +KeyError: \\u001b\[2J$/);
  expect(report).not.toContain('frame 0');
});
