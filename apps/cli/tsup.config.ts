import { defineConfig } from 'tsup';
import { bin } from './package.json';

export default defineConfig({
  entry: {
    ...Object.fromEntries(Object.keys(bin).map((name) => [name, `src/bin/${name}.ts`])),
    // fish-remote starts these from the folder that it finds itself in.
    'player-thread': '../../packages/fish-remote/src/players/worker.ts',
    'module-player': '../../packages/fish-remote/src/players/module-player.ts',
    decoder: 'src/io/decoder.ts',
  },
  target: 'node20',
  clean: true,
  // Start-up is most of a harness's time. One small CommonJS file loads fastest on Node 20.
  format: 'cjs',
  minify: true,
  esbuildOptions: (options) => {
    // From the libraries' source, so that a command does not wait for them to be built.
    options.conditions = ['@proj/source', 'module'];
    // jsonc-parser's CommonJS build cannot be bundled.
    options.mainFields = ['module', 'main'];
    options.supported = {
      // Otherwise valibot's unused emoji pattern is kept, and compiled at every start.
      'regexp-unicode-property-escapes': true,
      // Otherwise publint takes the `export` lines of the starter players for the bundle's own.
      'template-literal': false,
    };
    options.logOverride = { 'ignored-bare-import': 'silent' };
  },
});
