import { execSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { version } from '../package.json';
import { COMMANDS, HARNESSES, run, shellFor } from './commands.js';

describe.each(COMMANDS)('%s', (name) => {
  test('has --help with an example, and --version', () => {
    expect(run(name, ['--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Examples?:/),
    });
    expect(run(name, ['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  });

  test('refuses an unknown flag in one line', () => {
    expect(run(name, ['--nope'])).toEqual({
      status: 2,
      stdout: '',
      stderr: `${name}: unknown option '--nope' (see --help)\n`,
    });
  });
});

test.each(HARNESSES)('the example of %s works', (name) => {
  const [example] = run(name, ['--help']).stdout.match(/echo .*\| /);
  expect(JSON.parse(execSync(example + shellFor(name), { encoding: 'utf8' }))).toBeTruthy();
});
