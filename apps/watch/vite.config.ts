import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  // From the libraries' source, as the commands themselves are built.
  resolve: { conditions: ['@proj/source', ...defaultClientConditions] },
  build: {
    // For scripts/licenses.ts.
    sourcemap: 'hidden',
    // A plain script, because a page that is opened from a file may not load modules.
    lib: {
      entry: 'src/main.tsx',
      formats: ['iife'],
      name: 'viewer',
      fileName: () => 'viewer.js',
      cssFileName: 'viewer',
    },
  },
});
