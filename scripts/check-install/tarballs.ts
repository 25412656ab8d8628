import { join } from 'node:path';
import { entriesOf, libraryFolders, manifestOf, ROOT } from '../workspace.js';
import { binOf, run } from './shell.js';

export interface Tarball {
  readonly path: string;
  /** What a program can import from it, such as `@proj/fish-core/pictures`. */
  readonly entries: readonly string[];
  /** What its users install themselves, such as `fast-check@^4.0.0`. */
  readonly peers: readonly string[];
  readonly needsNode: boolean;
}

/** Packs every package that is published. */
export async function packAll(destination: string): Promise<Tarball[]> {
  const tarballs = [];
  for (const folder of [...libraryFolders(), join(ROOT, 'apps', 'cli')]) {
    const { name, dependencies = {}, peerDependencies = {} } = manifestOf(folder);
    const path = join(destination, `${name.replace('@proj/', '')}.tgz`);
    await run(folder, binOf(ROOT, 'pnpm'), ['pack', '--out', path]);
    tarballs.push({
      path,
      entries: entriesOf(folder).map(({ specifier }) => specifier),
      peers: Object.entries(peerDependencies).map(([peer, range]) => `${peer}@${range}`),
      needsNode: '@types/node' in dependencies,
    });
  }
  return tarballs;
}

export async function lintTarball({ path, entries }: Tarball): Promise<void> {
  await run(ROOT, binOf(ROOT, 'publint'), ['run', '--strict', path]);
  if (entries.length > 0) await run(ROOT, binOf(ROOT, 'attw'), [path]);
}
