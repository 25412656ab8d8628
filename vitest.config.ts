import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [
      '{packages,apps}/*/{src,test}/**/*.test.ts',
      'bench/src/**/*.test.ts',
      'test/**/*.test.ts',
    ],
    globalSetup: ['apps/demo/test/find-browser.ts', 'test/sandbox.ts'],
    setupFiles: ['test/setup.ts'],
    // The default leaves one core idle, which on a machine of two is half of it.
    maxWorkers: '100%',
    // Only a guard against hangs: speed is measured in the benchmark, never here.
    testTimeout: 120_000,
  },
});
