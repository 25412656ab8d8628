import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, HARNESSES, inCli, run, shellFor, watch } from './commands.js';

const xtreeWith = (mistake) => `"${process.execPath}" "${inCli('test/wrong-xtree.js')}" ${mistake}`;
const fuzz = (harness, command, ...args) =>
  run('penguins', ['fuzz', harness, '--run', command, ...args]);

test.each(['parity', 'tie-break', 'skip', 'jump', 'width', 'south-west'])(
  'the mistake "%s" is caught by default, shrunk and saved',
  (mistake) => {
    const folder = folderWith({ '7-in.json': '', '7-out.json': '' });
    const { status, stdout } = fuzz('xtree', xtreeWith(mistake), '--json', '--save', folder);
    const { input, kind, expected } = JSON.parse(stdout).failure;
    const { board, players } = input.state;
    expect([status, kind]).toEqual([1, 'wrong-answer']);
    expect(board.flat().filter(Boolean).length - players.flatMap(({ places }) => places).length)
      .toBeLessThanOrEqual(4);
    expect(new Set(board.flat().filter(Boolean))).toEqual(new Set([1]));

    const [savedInput, savedOutput] = ['in', 'out'].map((side) =>
      readFileSync(join(folder, `8-${side}.json`), 'utf8')
    );
    expect([JSON.parse(savedInput), [JSON.parse(savedOutput)]]).toEqual([input, expected]);
    expect(run('xtree', [], savedInput).stdout).toBe(savedOutput);
  },
);

test('the same program passes when it makes no mistake', () => {
  expect(fuzz('xtree', xtreeWith(''), '--any-penguins', '--tiles', '40', '--cases', '60')).toEqual({
    status: 0,
    stdout: '60 cases passed, with seed 1\n',
    stderr: '',
  });
});

test('a crash is drawn with its message, our answer and our reason', () => {
  const { status, stdout } = fuzz('xtree', xtreeWith('crash'), '--any-penguins');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^FAIL in case \d+ of seed 1: the command exited with code 1\n.*\[red\].*expected: .*stderr: .*ragged.*NorthWest/s,
  );
});

test('--all goes on after a failure, and reports and saves one of each kind', () => {
  // Only a board with a hole crashes it, and no board has 999 tiles in reach.
  const command = 'grep -qE \'"board":[][,0-9]*0\' && exit 3; echo 999';
  const folder = folderWith({});
  const { status, stdout } = fuzz(
    'xboard',
    command,
    '--all',
    '--cases',
    '30',
    '--json',
    '--save',
    folder,
  );
  const { passed, failed, failures } = JSON.parse(stdout);
  expect([status, passed, failed]).toEqual([1, 0, 30]);
  expect(failures.map(({ kind }) => kind).sort()).toEqual(['crashed', 'wrong-answer']);
  expect(failures[0].count + failures[1].count).toBe(30);
  for (const [index, { input, isFullyShrunk }] of failures.entries()) {
    expect([isFullyShrunk, input.board.flat().length <= 2]).toEqual([true, true]);
    expect(JSON.parse(readFileSync(join(folder, `${index + 1}-in.json`), 'utf8'))).toEqual(input);
  }

  const text = fuzz('xboard', command, '--all', '--cases', '30').stdout;
  expect(text.match(/^FAIL in case \d+/gm)).toEqual(
    failures.map(({ firstCase }) => `FAIL in case ${firstCase}`),
  );
  expect(text).toMatch(/\n0 cases passed and 30 failed \(\d+ \S+, \d+ \S+\), with seed 1\n$/);
  expect(fuzz('xboard', shellFor('xboard'), '--all', '--cases', '3')).toMatchObject({
    status: 0,
    stdout: '3 cases passed, with seed 1\n',
  });
});

test('two values are no answer, and both are reported', () => {
  expect(JSON.parse(fuzz('xboard', 'echo 1 2', '--json').stdout).failure)
    .toMatchObject({ kind: 'wrong-answer', actual: [1, 2] });
});

test('a program that hangs fails, and shrinking stops in time', () => {
  const { stdout } = fuzz(
    'xboard',
    'sleep 100',
    '--time-limit',
    '0.2',
    '--shrink-time',
    '0.1',
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    passed: 0,
    failure: { kind: 'timed-out', isFullyShrunk: false },
  });
});

test.each(HARNESSES)('the cases of %s repeat by seed, and pass ours', (harness) => {
  const write = (seed) => {
    const folder = folderWith({});
    expect(
      run('penguins', ['cases', harness, '--count', '6', '--seed', seed, '--out', folder]).status,
    ).toBe(0);
    return {
      folder,
      texts: readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')),
    };
  };
  const { folder, texts } = write('3');
  expect(write('3').texts).toEqual(texts);
  expect(write('4').texts).not.toEqual(texts);
  run('penguins', ['cases', harness, '--count', '2', '--seed', '3', '--out', folder]);
  expect(new Set([1, 2, 7, 8].map((n) => readFileSync(join(folder, `${n}-in.json`), 'utf8'))).size)
    .toBe(4);
  expect(run('penguins', ['check', folder, '--run', shellFor(harness)]).stdout).toBe(
    '8 passed, 0 failed\n',
  );
  expect(fuzz(harness, 'echo null').stdout).toMatch(
    /the answer is wrong.*expected: .*got: +null\n\n\S/s,
  );
});

test('Ctrl-C while it shrinks still reports the failure', async () => {
  const marks = join(folderWith({}), 'marks');
  const command = `echo >>${marks}; test $(wc -l <${marks}) -lt 2 || sleep 100; echo 99`;
  const { child, ended } = watch('penguins', [
    'fuzz',
    'xboard',
    '--run',
    command,
    '--cases',
    '1',
    '--time-limit',
    '100',
  ]);
  await expect.poll(() => readFileSync(marks, 'utf8'), { timeout: 30_000 }).toBe('\n\n');
  child.kill('SIGINT');
  expect(await ended).toMatchObject({
    signal: 'SIGINT',
    stdout: expect.stringMatching(/Partly shrunk.*got: +99/s),
  });
});

test('bad usage is named', () => {
  expect(fuzz('xtree', 'no-such-program')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('does not start'),
  });
  expect(fuzz('xtree', 'true', '--tiles', '5')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--tiles: expected a whole number from 12'),
  });
  expect(fuzz('xfish', 'true')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('xtree, xstrategy'),
  });
});
