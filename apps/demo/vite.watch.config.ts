import { defaultClientConditions, defineConfig } from 'vite';

// The viewer of `--watch` and `--out`. The commands' build runs this, and they ship the result.
export default defineConfig({
  root: import.meta.dirname,
  publicDir: 'src/watch/public',
  logLevel: 'warn',
  // From the libraries' source, as the commands themselves are built.
  resolve: { conditions: ['@proj/source', ...defaultClientConditions] },
  build: {
    outDir: '../cli/dist/watch',
    emptyOutDir: true,
    // For scripts/licenses.ts.
    sourcemap: 'hidden',
    // A plain script, because a page that is opened from a file may not load modules.
    lib: {
      entry: 'src/watch/main.tsx',
      formats: ['iife'],
      name: 'viewer',
      fileName: () => 'viewer.js',
      cssFileName: 'viewer',
    },
  },
});
