import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, run, shellFor } from './commands.js';

const penguins = shellFor('penguins');
const shell = (script, cwd) => spawnSync('sh', ['-c', script], { cwd, encoding: 'utf8' });

describe.skipIf(process.platform === 'win32')('a file is whole or absent', () => {
  test.each([
    [1, 'arena greedy random --games 2 --records .', /2 games/],
    [1, 'cases xstate --tiles 400 --count 30 --out .', /^$/],
    [0, 'fuzz xboard --run "echo 99" --save .', /FAIL in case 1.*"position"/s],
  ])('with room for %i blocks, `%s` says why it failed', (blocks, command, stdout) => {
    const folder = folderWith({});
    const outcome = shell(`ulimit -f ${blocks}; ${penguins} ${command}`, folder);
    expect(outcome).toMatchObject({
      stdout: expect.stringMatching(stdout),
      stderr: expect.stringMatching(/cannot write .*limit on the size of a file/),
    });
    expect(outcome.status).toBeGreaterThan(0);
    const names = readdirSync(folder);
    for (const name of names) {
      expect(JSON.parse(readFileSync(join(folder, name), 'utf8'))).toBeDefined();
      expect(names).toContain(
        name.replace(/-in|-out/, (side) => (side === '-in' ? '-out' : '-in')),
      );
    }
  });

  test('a finding is saved even if nobody reads the report', () => {
    const folder = folderWith({});
    shell(`${penguins} fuzz xboard --run "echo 99" --save . | true`, folder);
    expect(readdirSync(folder)).toEqual(['1-in.json', '1-out.json']);
  });
});

test('a record never replaces a file', () => {
  const folder = folderWith({ 'game-1.json': 'mine' });
  run('penguins', ['arena', 'greedy', 'random', '--games', '2', '--records', folder]);
  expect(readdirSync(folder)).toEqual([
    'game-1.2.json',
    'game-1.json',
    'game-2.json',
    expect.stringMatching(/^run-.*settings$/),
  ]);
  expect(readFileSync(join(folder, 'game-1.json'), 'utf8')).toBe('mine');
});

test('names that could steer a terminal are written as escapes', () => {
  const names = ['a\u009b2J', 'b\u202ec\u2066'];
  const input = { row: 4, column: 2, fish: 1, players: names.map((name) => [name, 1]) };
  const { stdout } = run('xref', [], JSON.stringify(input));
  expect([JSON.parse(stdout), stdout]).toEqual([names, expect.stringMatching(/^[ -~]+\n$/)]);
});

test('every line of a replay can be drawn and analysed', () => {
  const record = readFileSync('packages/fish-core/fixtures/record-1.json');
  const lines = run('penguins', ['replay', '--json'], record).stdout;
  const valuesIn = (text) => text.trim().split('\n').map((line) => JSON.parse(line));
  const shown = run('penguins', ['show', '--json'], lines);
  expect([shown.status, valuesIn(shown.stdout).map(({ state }) => state)])
    .toEqual([0, valuesIn(lines).map(({ state }) => state)]);
  expect(run('penguins', ['show', '--json'], shown.stdout)).toEqual(shown);
  const analysed = run('penguins', ['analyse', '--nodes', '100', '--json'], lines);
  expect([analysed.status, valuesIn(analysed.stdout).length]).toEqual([0, valuesIn(lines).length]);
});
