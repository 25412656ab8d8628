import { spawnSync } from 'node:child_process';

const trial = '--unshare-all --ro-bind / / --proc /proc --dev /dev true'.split(' ');

export const hasSandbox = spawnSync('bwrap', trial).status === 0;

/** For the tests that are not about the sandbox, and so run with or without one. */
export const SANDBOX_FLAGS = hasSandbox ? [] : ['--no-sandbox'];

/** Run once by vitest, before any test. */
export function setup() {
  const cause = 'bubblewrap is not installed, or may not make namespaces here';
  if (process.env.REQUIRE_SANDBOX && !hasSandbox) {
    throw new Error(`The tests of the sandbox cannot run: ${cause}.`);
  }
  return () => hasSandbox || console.warn(`SKIPPED the tests of the sandbox: ${cause}.`);
}
