import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** The source file of every library entry, as seen from its package. */
const entries = readdirSync('packages')
  .map((name) => JSON.parse(readFileSync(`packages/${name}/package.json`, 'utf8')))
  .flatMap(({ exports }) => Object.values(exports))
  .flatMap((conditions) => conditions['@proj/source'] ?? []);

export default {
  name: 'Fish, Slide and Capture',
  entryPointStrategy: 'packages',
  entryPoints: ['packages/*'],
  exclude: ['packages/{board-view,common,fish-engine,input,ui}'],
  packageOptions: {
    entryPoints: [`src/@(${[...new Set(entries)].map((path) => basename(path)).join('|')})`],
    compilerOptions: { customConditions: [] },
    readme: 'none',
    disableSources: true,
    excludeExternals: true,
  },
  readme: 'none',
  out: 'docs/api',
  treatWarningsAsErrors: true,
};
