// Usage: npm run mutate -- [TARGET...]
// Mutation testing: see docs/contributing.md. The survivors are shown in reports/mutation.
import { Stryker } from '@stryker-mutator/core';

interface Target {
  /** The files to mutate. */
  readonly mutate: string[];
  /** The tests that must notice. */
  readonly tests: string[];
}

const CORE = 'packages/fish-core/src';
const STRATEGY = 'packages/fish-strategy/src';
const GEOMETRY = 'packages/slide-geometry/src/geometry';
const CAPTURE = 'packages/capture/src';

const TARGETS: Readonly<Record<string, Target>> = {
  moves: {
    mutate: [`${CORE}/{move,position,occupancy}.ts`],
    tests: [`${CORE}/{move,move-rules,position,state}.test.ts`],
  },
  xtree: { mutate: [`${STRATEGY}/xtree.ts`], tests: [`${STRATEGY}/xtree.test.ts`] },
  maximin: {
    mutate: [`${STRATEGY}/maximin.ts`, `${STRATEGY}/maximin/root.ts`],
    tests: [`${STRATEGY}/maximin-root.test.ts`],
  },
  contact: { mutate: [`${GEOMETRY}/contact.ts`], tests: [`${GEOMETRY}/first-touch.test.ts`] },
  curves: {
    mutate: [`${GEOMETRY}/{curve,track}.ts`],
    tests: [`${GEOMETRY}/{curve,track}.test.ts`],
  },
  grid: {
    mutate: [`${GEOMETRY}/{box,lanes,router,vector}.ts`],
    tests: [`${GEOMETRY}/{box,lanes,router,vector}.test.ts`],
  },
  verdicts: {
    mutate: [`${CAPTURE}/{assess,verdict,walk}.ts`],
    tests: [`${CAPTURE}/{assess,advice}.test.ts`],
  },
};

const names = process.argv.slice(2);
if (!names.every((name) => Object.hasOwn(TARGETS, name))) {
  console.error(`Usage: npm run mutate -- [${Object.keys(TARGETS).join('] [')}]`);
  process.exit(2);
}

for (const [name, { mutate, tests }] of Object.entries(TARGETS)) {
  if (names.length > 0 && !names.includes(name)) continue;
  await new Stryker({
    mutate,
    // Stryker's `testFiles` would never switch on a mutant of a constant, so the sandbox gets no
    // other tests instead.
    ignorePatterns: ['/apps/*/dist', '.turbo', '*.test.ts', ...tests.map((test) => `!${test}`)],
    testRunner: 'vitest',
    // Stryker looks for plugins beside itself, where pnpm does not put them.
    plugins: ['@stryker-mutator/vitest-runner'],
    concurrency: 1,
    // Vitest checks no types, so the sandbox needs no edits that switch the checks off.
    disableTypeChecks: false,
    tempDirName: `.stryker-tmp/${name}`,
    reporters: ['clear-text', 'progress', 'html', 'json'],
    clearTextReporter: { reportTests: false, logTests: false },
    htmlReporter: { fileName: `reports/mutation/${name}.html` },
    jsonReporter: { fileName: `reports/mutation/${name}.json` },
  }).runMutationTest();
}
