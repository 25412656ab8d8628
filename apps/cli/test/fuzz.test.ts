import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, HARNESSES, inCli, run, shellFor } from './commands.js';

const xtreeWith = (mistake) => `"${process.execPath}" "${inCli('test/wrong-xtree.js')}" ${mistake}`;
const fuzz = (harness, command, ...args) =>
  run('penguins', ['fuzz', harness, '--run', command, ...args]);

test.each(['parity', 'tie-break', 'skip', 'jump'])(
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
    failure: { kind: 'did-not-finish', isSmallest: false },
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
  expect(run('penguins', ['check', folder, '--run', shellFor(harness)]).stdout).toBe(
    '6 passed, 0 failed\n',
  );
  expect(fuzz(harness, 'echo null').stdout).toMatch(
    /the answer is wrong.*expected: .*got: +null\n\n\S/s,
  );
});

test('bad usage is named', () => {
  expect(fuzz('xtree', 'true', '--tiles', '5')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--tiles: expected a whole number from 12'),
  });
  expect(fuzz('xfish', 'true')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('xtree, xstrategy'),
  });
});
