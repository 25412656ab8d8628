// Usage, in a package's folder after its build: tsx licenses.ts FOLDER
// Writes licenses.txt in the folder, for the libraries whose code is in the bundles below it. Source
// maps are the one record of that which all our bundlers keep. They are not shipped.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestOf, ROOT } from './workspace.js';

/** The folders of the installed packages that a map has code of. */
function packagesIn(map: string): string[] {
  const { sources } = JSON.parse(readFileSync(map, 'utf8')) as { sources: string[] };
  // The engine's module has parts of its compiler's standard library in it.
  const hasEngine = sources.some((source) => source.endsWith('fish-engine/dist/index.js'));
  // From the root, where pnpm keeps them all, because Workbox's paths do not start at its map.
  return sources
    .flatMap((source) => /node_modules\/.*node_modules\/(@[^/]+\/)?[^/]+/.exec(source)?.[0] ?? [])
    .concat(hasEngine ? ['packages/fish-engine/node_modules/assemblyscript'] : [])
    .map((folder) => join(ROOT, folder));
}

function noticeOf(folder: string): string {
  const { name, version, license = 'see below' } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0) throw new Error(`${name} has no licence file`);
  return `${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
}

const [folder = 'dist'] = process.argv.slice(2);
const maps = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.map'))
  .map((path) => join(folder, path));
if (maps.length === 0) throw new Error(`${folder} has no source maps`);

const notices = [...new Set(maps.flatMap(packagesIn))].map(noticeOf).sort();
if (notices.length > 0) {
  const text = ['This bundle holds these libraries.\n', ...notices].join('\n---\n\n');
  writeFileSync(join(folder, 'licenses.txt'), text);
}

for (const map of maps) {
  const bundle = map.slice(0, -'.map'.length);
  const code = readFileSync(bundle, 'utf8');
  writeFileSync(bundle, code.replace(/(\/\/# sourceMappingURL=.*\s*)+$/, ''));
  rmSync(map);
}
