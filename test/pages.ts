import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { libraryFolders, ROOT } from '../scripts/workspace.js';

const libraries = libraryFolders().map((folder) => relative(ROOT, folder));

/** These are also shown on a registry's page, away from the repository. */
export const PACKAGE_READMES = [...libraries, 'apps/cli'].map((folder) => `${folder}/README.md`);

export const PAGES = [
  'README.md',
  ...readdirSync('docs').filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`),
  ...PACKAGE_READMES,
];

export const LIBRARY_SOURCES = libraries
  .map((folder) => join(folder, 'src'))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => /(?<!\.test)\.ts$/.test(file));
