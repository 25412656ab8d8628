import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { fixture, HARNESSES, inCli, run, start } from './commands.js';

const input = fixture('xtree/1-in.json');
const answer = '[[4,2],[3,1]]\n';

test.each(HARNESSES)('%s prints its answer as one line', (name) => {
  const stdout = `${JSON.stringify(JSON.parse(fixture(`${name}/1-out.json`)))}\n`;
  expect(run(name, [], fixture(`${name}/1-in.json`))).toEqual({ status: 0, stdout, stderr: '' });
});

test.each([
  ['a file argument', [inCli('Tests/xtree/1-in.json')], ''],
  ['a dash', ['-'], input],
  ['a byte-order mark and CRLF', [], `\ufeff\r\n${input.replaceAll('\n', '\r\n\r\n')}`],
  ['UTF-16', [], Buffer.from(`\ufeff${input}`, 'utf16le')],
  ['UTF-16 with no mark', ['--encoding', 'utf-16'], Buffer.from(input, 'utf16le')],
])('%s gives the same answer', (_, args, bytes) => {
  expect(run('xtree', args, bytes)).toEqual({ status: 0, stdout: answer, stderr: '' });
});

test('each value is answered before the next arrives', async () => {
  const child = start('xtree');
  for (let round = 0; round < 2; round++) {
    child.stdin.write(input.trim());
    expect(String(await once(child.stdout, 'data'))).toBe(answer);
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('answers already printed stay, and the message says which value was bad', () => {
  expect(run('xtree', [], input + input.replace('"to": [2, 1]', '"to": [1, 2]') + input)).toEqual({
    status: 2,
    stdout: answer,
    stderr: 'xtree: value 2, line 12: to: [0,1] to [1,2] is not a straight line\n',
  });
});

test.each([
  [[], ' \n', 'the input is empty; expected {"state"'],
  [[], '{"state": // none\n}', 'line 1, column 11: broken JSON: a comment is not allowed'],
  [[], input.replace('"red"', '"\\u009b2J"'), 'got the string "\\u009b2J"'],
  [['nowhere.json'], '', 'cannot read nowhere.json: no such file or folder'],
  [[inCli('Tests')], '', 'it is a folder'],
  [['a.json', 'b.json'], '', 'too many arguments'],
])('bad input %# gets one line and exit 2', (args, bytes, message) => {
  const { status, stdout, stderr } = run('xtree', args, bytes);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^xtree: [^\n]*\n$/);
  expect(stderr).toContain(message);
});

test('a closed pipe ends it quietly', async () => {
  const child = start('xtree');
  child.stdout.destroy();
  child.stdin.end(input.repeat(5));
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('--explain keeps to standard error', () => {
  const { stdout, stderr } = run('xtree', ['--explain'], input);
  expect(stdout).toBe(answer);
  expect(stderr).toContain('> SouthEast  [3,1] can be reached from [4,2]');
});

test('running out of time is exit 1, with no guess', () => {
  const { players } = JSON.parse(input).state;
  const board = Array(12).fill([1, 2, 3, 1, 2, 3, 1, 2]);
  expect(run('xstrategy', ['--time-limit', '50ms'], JSON.stringify([64, { players, board }])))
    .toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('no answer at depth 64 within 0.05 s'),
    });
});

test('penguins show draws an illegal move, and then refuses it', () => {
  expect(run('penguins', ['show'], input.replace('"to": [2, 1]', '"to": [3, 2]'))).toEqual({
    status: 2,
    stdout: expect.stringContaining('[move] [0,1] to [3,2]'),
    stderr: 'penguins: the move is illegal: [3,2] is a hole\n',
  });
});

test('penguins show draws as text, SVG or JSON', () => {
  expect(run('penguins', ['show'], input).stdout).toContain('[move] [0,1] to [2,1]');
  expect(run('penguins', ['show', '--svg'], input).stdout).toMatch(/^<svg .*<\/svg>\n$/s);
  expect(JSON.parse(run('penguins', ['show', '--json'], input).stdout).move).toEqual([
    [0, 1],
    [2, 1],
  ]);
  expect(run('penguins', ['show'], '{}')).toMatchObject({ status: 2, stdout: '' });
});

test('xref prints no guess when time runs out', () => {
  const game = '{"row":12,"column":8,"fish":1,"players":[["a",40],["b",1]]}';
  expect(run('xref', ['--time-limit', '1ms'], game)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('--time-limit'),
  });
});

test('a value past the limit is refused before it is built', () => {
  const args = ['--max-old-space-size=128', inCli('dist/xtree.cjs')];
  const { status, stderr } = spawnSync(process.execPath, args, {
    input: `{"notes":[${'1,'.repeat(2 ** 23)}`,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining('past the limit of 16 MiB')]);
});
