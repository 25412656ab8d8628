import { configDefaults, defineConfig } from 'vitest/config';

const IN_A_BROWSER = ['apps/{demo,watch}/test/*.test.ts', 'test/released/stored-page.test.ts'];

export default defineConfig({
  test: {
    projects: [{
      extends: true,
      test: {
        name: 'node',
        include: [
          '{packages,apps}/*/{src,test}/**/*.test.ts',
          'bench/src/**/*.test.ts',
          'test/**/*.test.ts',
        ],
        exclude: [...configDefaults.exclude, ...IN_A_BROWSER],
        globalSetup: 'test/sandbox.ts',
      },
    }, {
      extends: true,
      test: {
        name: 'browser',
        include: IN_A_BROWSER,
        globalSetup: 'apps/demo/test/find-browser.ts',
      },
    }],
    setupFiles: ['test/setup.ts'],
    // The default leaves one core idle, which on a machine of two is half of it.
    maxWorkers: '100%',
    // Only a guard against hangs: speed is measured in the benchmark, never here.
    testTimeout: 120_000,
  },
});
