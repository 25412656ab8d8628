import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace.js';
import { entriesModule } from './entries.js';
import { binOf, run } from './shell.js';
import type { Tarball } from './tarballs.js';

interface Setup {
  readonly file: string;
  readonly options: object;
  readonly without?: string;
}

const SETUPS: Readonly<Record<string, Setup>> = {
  // The compiler's defaults: node10 resolution, ES5 with the DOM, and no esModuleInterop. Here
  // fast-check's own declarations do not compile, so whoever uses it must skip library checks.
  commonjs: {
    file: 'entries.ts',
    options: { module: 'commonjs' },
    without: '@proj/fish-core/arbitraries',
  },
  'commonjs-unchecked': { file: 'entries.ts', options: { module: 'commonjs', skipLibCheck: true } },
  'node16-require': { file: 'entries.cts', options: { module: 'node16', lib: ['es2022'] } },
  'node16-import': { file: 'entries.mts', options: { module: 'node16', lib: ['es2022'] } },
  bundler: {
    file: 'entries.ts',
    options: { module: 'esnext', moduleResolution: 'bundler', target: 'es2022' },
  },
};

// With empty `types`, a library that needs Node's must refer to them itself.
const STRICT = {
  strict: true,
  skipLibCheck: false,
  skipDefaultLibCheck: true,
  types: [],
  noEmit: true,
};

/** Compiles an import of every entry point, with the libraries' declarations checked too. */
export async function checkDeclarations(
  project: string,
  libraries: readonly Tarball[],
): Promise<void> {
  assert.equal(
    existsSync(join(project, 'node_modules', '@types', 'node')),
    libraries.some(({ needsNode }) => needsNode),
    "Node's types must come with the libraries that declare them, and with no other",
  );
  const entries = libraries.flatMap((library) => library.entries);
  for (const [name, { file, options, without }] of Object.entries(SETUPS)) {
    const config = `tsconfig-${name}.json`;
    const compilerOptions = { ...STRICT, ...options };
    writeFileSync(join(project, file), entriesModule(entries.filter((entry) => entry !== without)));
    writeFileSync(join(project, config), JSON.stringify({ compilerOptions, files: [file] }));
    await run(project, binOf(ROOT, 'tsc'), ['--project', config]);
  }
}
