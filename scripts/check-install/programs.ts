import { cpSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace.js';
import { entriesModule } from './entries.js';
import { binOf, run } from './shell.js';
import type { Tarball } from './tarballs.js';

export const JEST_PACKAGES = ['jest@30', '@types/jest@30', 'ts-jest@29', 'typescript@5'];

const COMPILER_OPTIONS = {
  strict: true,
  skipLibCheck: true,
  esModuleInterop: true,
  target: 'es2022',
};
const COMMONJS = { module: 'commonjs', outDir: '../commonjs' };
const ESM = { module: 'esnext', moduleResolution: 'bundler', outDir: '../esm' };

/** Runs the programs of `test/install` in a project that has the libraries and `JEST_PACKAGES`. */
export async function checkPrograms(project: string, libraries: readonly Tarball[]): Promise<void> {
  const write = (path: string, json: object): void => {
    writeFileSync(join(project, path), JSON.stringify(json));
  };
  const source = join(project, 'source');
  cpSync(join(ROOT, 'test', 'install'), source, { recursive: true });
  writeFileSync(
    join(source, 'entries.ts'),
    entriesModule(libraries.flatMap(({ entries }) => entries)),
  );
  // In the checkout this name would make it one of vitest's files.
  renameSync(join(source, 'jest.ts'), join(source, 'jest.test.ts'));

  write('source/tsconfig.json', {
    compilerOptions: { ...COMPILER_OPTIONS, ...COMMONJS },
    exclude: ['esm.ts'],
  });
  write('source/tsconfig.esm.json', {
    compilerOptions: { ...COMPILER_OPTIONS, ...ESM },
    exclude: ['jest.test.ts'],
  });
  for (const config of ['tsconfig.json', 'tsconfig.esm.json']) {
    await run(source, binOf(project, 'tsc'), ['--project', config]);
  }
  write('esm/package.json', { type: 'module' });

  await run(project, process.execPath, ['esm/esm.js']);
  await run(project, binOf(project, 'jest'), ['commonjs']);
  await run(project, binOf(project, 'jest'), ['--preset', 'ts-jest', '--rootDir', 'source']);
}
