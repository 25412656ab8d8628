import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasSandbox } from '../../../test/sandbox.js';
import { fixture, folderWith, inCli, run } from './commands.js';

function casesIn(folder) {
  expect(run('capture', ['cases', '--out', folder]).status).toBe(0);
  return folder;
}

test('capture cases writes the samples first, and overwrites nothing', () => {
  const folder = casesIn(join(folderWith({}), 'new'));
  for (const name of ['1-in.txt', '1-out.txt', '3-out.txt']) {
    expect(readFileSync(join(folder, name), 'utf8')).toBe(fixture(`capture/${name}`));
  }
  const before = readdirSync(folder);
  expect(run('capture', ['cases', '--out', folder, '--cases', '1']))
    .toMatchObject({ status: 2, stderr: expect.stringContaining('1-in.txt exists') });
  expect(readdirSync(folder)).toEqual(before);
});

test('capture check passes a program that prints those pairs, and reports one that does not', () => {
  const folder = casesIn(folderWith({}));
  const total = readdirSync(folder).length / 2;
  const table = Array.from({ length: total }, (_, index) => {
    const numbers = readFileSync(join(folder, `${index + 1}-in.txt`), 'utf8').trim();
    return `'${numbers}') cat "${folder}/${index + 1}-out.txt";;`;
  });
  const right = `case "$(cat)" in ${table.join(' ')} esac`;
  const check = (command, ...flags) => run('capture', ['check', '--run', command, ...flags]);
  expect(check(right, '--exact'))
    .toEqual({ status: 0, stdout: `${total} passed, 0 failed\n`, stderr: '' });

  expect(check(`${right} | iconv -f utf-8 -t utf-16`).status).toBe(0);

  const wrong = `${right} | sed s/1351.1/1351.0/`;
  expect(check(wrong)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^FAIL sample 1: wrong arithmetic.*\n +type: +5 5 1310 40 /),
  });
  expect(JSON.parse(check(wrong, '--json').stdout))
    .toMatchObject({ failed: 1, mistakes: [{ kind: 'arithmetic', count: 1 }] });
  expect(JSON.parse(check(wrong, '--reporter', 'gradescope').stdout).score).toBe(total - 1);
});

test.skipIf(!hasSandbox)('a confined program cannot ask our calculator', () => {
  const env = { PATH: `${inCli('dist')}:${process.env.PATH}` };
  const args = ['check', '--sandbox', '--json', '--jobs', '1', '--run', 'capture.cjs'];
  const { stdout } = run('capture', args, '', { env, cwd: folderWith({}) });
  expect(JSON.parse(stdout)).toMatchObject({ passed: 0, mistakes: [{ kind: 'crashed' }] });
});

test.each([[['--cases', '100001'], '100000'], [['--json', '--reporter', 'junit'], '--json']])(
  'capture check refuses %j',
  (flags, cause) => {
    expect(run('capture', ['check', '--run', 'true', ...flags]))
      .toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  },
);
