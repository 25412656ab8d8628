import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { CONSUMER, typeErrors } from './compile.js';

test('the consumer compiles against the built declarations', () => {
  expect(typeErrors()).toEqual([]);
});

const programs = CONSUMER.filter((path) => /^(capture|fish|slide)/.test(basename(path)));

// In a process of its own, since vitest may resolve the libraries to their source.
test.each(programs.map((path) => [basename(path), path]))(
  '%s runs on the built code',
  (_, path) => {
    const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', path], {
      encoding: 'utf8',
      timeout: 100_000,
    });
    expect(status, stderr).toBe(0);
  },
);
