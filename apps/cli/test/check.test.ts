import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasSandbox } from '../../../test/sandbox.js';
import { fixture, folderWith, inCli, run, shellFor, start } from './commands.js';

const check = (folder, command, ...flags) =>
  run('penguins', ['check', folder, '--run', command, ...flags]);
const onePair = () =>
  folderWith({ '1-in.json': fixture('xtree/1-in.json'), '1-out.json': '[[4,2],[3,1]]' });

test('a right harness passes', () => {
  expect(check(inCli('Tests/xtree'), shellFor('xtree'))).toEqual({
    status: 0,
    stdout: '3 passed, 0 failed\n',
    stderr: '',
  });
});

test('a wrong answer is drawn, with both answers and the reason', () => {
  const { status, stdout } = check(onePair(), 'echo false');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^FAIL .*1-in.json: the answer is wrong\n.*\/ 0,0 \\/s);
  expect(stdout).toMatch(
    /expected: \[\[4,2\],\[3,1\]\]\ngot: +false\nreason: +white moves .*\n\n0 passed, 1 failed\n$/,
  );
});

test("a harness's pairs are judged, and each is a test in a report", () => {
  const row = (length) => JSON.stringify({ position: [0, 0], board: [Array(length).fill(1)] });
  const folder = folderWith({
    '1-in.json': row(26),
    '1-out.json': '0',
    '2-in.json': row(2),
    '2-out.json': '1',
    '3-in.json': '{"position": [0, 0], "board": [[1], [1]]}',
    '3-out.json': '1',
  });
  expect(JSON.parse(check(folder, 'echo 0', '--json').stdout)).toMatchObject({
    passed: 1,
    failures: [
      { kind: 'bad-pair', message: expect.stringContaining('answer is 0, not 1') },
      { kind: 'wrong-answer' },
    ],
    warnings: [{ message: expect.stringContaining('the course allows 25') }],
  });
  expect(check(folder, 'echo 0').stdout).toContain('2-in.json: bad pair: the answer is 0, not 1');
  const { status, stdout, stderr } = check(folder, 'echo 0', '--reporter', 'gradescope');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/would not accept .*1-in.json/)]);
  expect(JSON.parse(stdout).tests.map(({ score }) => score)).toEqual([1, 0, 0]);
  expect(check(folder, 'echo 0', '--reporter', 'junit').stdout).toContain('tests="3" failures="2"');
});

test('a wrong state is reported at its first difference', () => {
  expect(check(inCli('Tests/xstate'), 'cat').stdout).toContain(
    'differs:  at players[0].color: "red" against "white"',
  );
});

test('pairs are found at any depth and compared as JSON, and half a pair fails', () => {
  const folder = folderWith({
    'a/10-in.json': '[1, 2]',
    'a/10-out.json': '[2, 1]',
    'a/2-in.json': '1',
    'a/._2-in.json': '',
    'b/c/1-in.json': Buffer.from('\ufeff{"x": 1, "y": [2.0]} false', 'utf16le'),
    'b/c/1-out.json': '\ufeff{ "y": [2],\r\n "x": 1 }\r\nfalse',
    'b/3-out.json': '1',
  });
  symlinkSync(folder, join(folder, 'b/loop'));
  const { passed, failures } = JSON.parse(check(folder, 'cat', '--json').stdout);
  expect(passed).toBe(1);
  expect(failures.map(({ file, kind }) => `${file.slice(folder.length)} ${kind}`)).toEqual([
    '/a/2-in.json bad-pair',
    '/a/10-in.json wrong-answer',
    '/b/3-in.json bad-pair',
  ]);
});

test.each([
  ['echo false; echo oops >&2; exit 3', /exited with code 3.*stderr: +oops/s],
  ['seq 100 >&2; echo KeyError >&2; exit 1', /stderr: +\.\.\.\n.* 100\n +KeyError\n/s],
  ['true', /printed nothing/],
  ['echo [[4,2],[3,1]] false', /wrong at value 2/],
  [String.raw`printf 'no\033[2J'`, /not JSON.*got: +no\\u001b\[2J/s],
  ['yes', /more than the limit of 16 MiB/],
])('the command `%s` fails with its cause', (command, cause) => {
  expect(check(onePair(), command)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(cause),
  });
});

test('finding no pairs is an error', () => {
  expect(check(folderWith({ 'notes.txt': '' }), 'cat')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('found no <n>-in.json'),
  });
});

test('pairs run at the same time', () => {
  const folder = folderWith({
    '1-in.json': '1',
    '1-out.json': '1',
    '2-in.json': '2',
    '2-out.json': '2',
  });
  const waitForBoth =
    `cd "${folder}"; read n; touch $n; until [ -e 1 -a -e 2 ]; do sleep 0.05; done; echo $n`;
  expect(check(folder, waitForBoth, '--jobs', '2').stdout).toBe('2 passed, 0 failed\n');
});

/** A command whose own child never ends, and a way to ask about that child. */
function sleeper(folder) {
  const file = join(folder, 'pid');
  const state = () =>
    spawnSync('ps', ['-o', 'state=', '-p', readFileSync(file, 'utf8').trim()]).stdout;
  return {
    command: `sleep 600 & echo $! > "${file}.new"; mv "${file}.new" "${file}"; wait`,
    hasStarted: () => existsSync(file),
    isRunning: () => /[RSD]/.test(String(state())),
  };
}

test('the time limit ends the command and its children', async () => {
  const folder = onePair();
  const { command, isRunning } = sleeper(folder);
  expect(check(folder, command, '--time-limit', '1').stdout).toContain(
    'ran past the time limit of 1 s',
  );
  await expect.poll(isRunning).toBe(false);
});

test('Ctrl-C leaves no child running', async () => {
  const folder = onePair();
  const { command, hasStarted, isRunning } = sleeper(folder);
  const child = start('penguins', ['check', folder, '--run', command, '--time-limit', '600']);
  await expect.poll(hasStarted, { timeout: 60_000 }).toBe(true);
  expect(isRunning()).toBe(true);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  await expect.poll(isRunning).toBe(false);
});

test.skipIf(!hasSandbox)(
  '--sandbox keeps a program from the answers, and from the real files',
  () => {
    const cwd = folderWith({ 'Tests/1-in.json': '1', 'Tests/1-out.json': '7' });
    const check = (...flags) =>
      run(
        'penguins',
        ['check', 'Tests', '--run', 'cat Tests/1-out.json; rm -r Tests', ...flags],
        '',
        { cwd },
      );
    expect([check('--sandbox').status, check().status]).toEqual([1, 0]);
  },
);
