import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { formatGradescope, formatJunit } from './reporters.js';

const text = '<b>]]> & "\u001b[2J\0\ud800';
const spelled = String.raw`<b>]]> & "\u001b[2J\u0000\ud800`;
const tests = [
  { name: 'fine' },
  { name: text, failure: { kind: 'crashed', message: text, details: `one\n${text}` } },
];

test("another parser reads from JUnit's XML what a program printed, as text", () => {
  const script = `
import json, sys, xml.etree.ElementTree as tree
suite = tree.parse(sys.stdin.buffer).find('testsuite')
print(json.dumps([suite.attrib, [[c.attrib, [[f.attrib, f.text] for f in c]] for c in suite]]))`;
  const { stdout } = spawnSync('python3', ['-c', script], { input: formatJunit(tests, 's') });
  expect(JSON.parse(stdout)).toEqual([{ name: 's', tests: '2', failures: '1', errors: '0' }, [
    [{ name: 'fine', classname: 's' }, []],
    [{ name: spelled, classname: 's' }, [[
      { type: 'crashed', message: spelled },
      `one\n${spelled}`,
    ]]],
  ]]);
});

test('Gradescope gets one point for each test, and is told that all is text', () => {
  expect(JSON.parse(formatGradescope(tests))).toEqual({
    score: 1,
    output: '1 passed, 1 failed',
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: [
      { name: 'fine', score: 1, max_score: 1, status: 'passed' },
      { name: spelled, score: 0, max_score: 1, status: 'failed', output: `one\n${spelled}` },
    ],
  });
});
