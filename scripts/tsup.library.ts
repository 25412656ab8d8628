// How every library is built, from its own folder: each entry of its `exports`, as ESM and as
// CommonJS, with declarations for both. What it lists as a development dependency is bundled.
import { relative, sep } from 'node:path';
import { defineConfig } from 'tsup';
import { entriesOf, manifestOf } from './workspace.js';

const folder = process.cwd();
const needsNode = '@types/node' in (manifestOf(folder).dependencies ?? {});

// What the declarations rely on, so that they compile whatever a project's `lib` and `types` are.
// The empty interface merges with the host's own, and stands in for it where there is none.
const banner = needsNode
  ? '/// <reference types="node" />'
  : '/// <reference lib="es2020" />\ndeclare global { interface AbortSignal {} }';

export default defineConfig({
  // These are read as patterns, in which a backslash is no separator.
  entry: entriesOf(folder).map(({ source }) => relative(folder, source).replaceAll(sep, '/')),
  format: ['esm', 'cjs'],
  clean: true,
  // For scripts/licenses.ts.
  sourcemap: true,
  // Inlines the searches' constants, which bundling would otherwise turn into variables.
  minifySyntax: true,
  esbuildOptions: (options) => {
    // jsonc-parser's CommonJS build cannot be bundled.
    options.mainFields = ['module', 'main'];
  },
  dts: {
    // The `typecheck` script checks the types, so that a type error does not stop a trial run.
    compilerOptions: {
      noCheck: true,
      customConditions: [],
      // As files of the library's own, so that their types are bundled like their code.
      baseUrl: folder,
      paths: {
        '@proj/common': ['../common/src/index.ts'],
        '@proj/common/*': ['../common/src/*.ts'],
      },
    },
    banner,
  },
});
