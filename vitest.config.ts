import { configDefaults, defineConfig } from 'vitest/config';

// The tests start Node thousands of times, each start would read these, and no test needs them.
delete process.env.NODE_EXTRA_CA_CERTS;

const ALL = [
  '{packages,apps}/*/{src,test}/**/*.test.ts',
  'bench/src/**/*.test.ts',
  'test/**/*.test.ts',
];
const IN_A_BROWSER = ['apps/{demo,watch}/test/*.test.ts', 'test/released/stored-page.test.ts'];

const project = (name: string, options: object) => ({
  // The timeout only guards against hangs: speed is measured in the benchmark, never here.
  test: { name, setupFiles: 'test/setup.ts', testTimeout: 120_000, ...options },
});

export default defineConfig({
  test: {
    projects: [
      project('node', {
        include: ALL,
        exclude: [...configDefaults.exclude, ...IN_A_BROWSER],
        globalSetup: 'test/sandbox.ts',
      }),
      project('browser', { include: IN_A_BROWSER, globalSetup: 'apps/demo/test/find-browser.ts' }),
    ],
    // The default leaves one core idle, which on a machine of two is half of it.
    maxWorkers: '100%',
  },
});
