import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts', 'src/engine.ts'],
  format: 'esm',
  dts: true,
  clean: true,
  // Inlines the search's constants, which bundling would otherwise turn into variables.
  minifySyntax: true,
});
