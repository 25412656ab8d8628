import { defineConfig } from 'tsup';
import library from '../../scripts/tsup.library.js';

export default defineConfig([
  // With `__dirname` in ESM too, which is where the scripts below are.
  { ...library, shims: true, clean: ['!player-thread.*', '!module-player.*'] },
  {
    // They also run in sandboxes, where our dependencies may be out of sight.
    entry: {
      'player-thread': 'src/players/worker.ts',
      'module-player': 'src/players/module-player.ts',
    },
    noExternal: [/^(?!@proj\/fish-strategy)/],
    format: 'cjs',
    sourcemap: true,
  },
]);
