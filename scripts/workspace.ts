import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly bin?: Readonly<Record<string, string>>;
  readonly exports?: Readonly<Record<string, string | { readonly types: string }>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

/** One way into a library, such as `@proj/fish-core/pictures`. */
export interface Entry {
  readonly specifier: string;
  readonly folder: string;
  /** Its declaration file. */
  readonly types: string;
}

export const ROOT = join(import.meta.dirname, '..');

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

export function libraryEntries(): Entry[] {
  return readdirSync(join(ROOT, 'packages')).flatMap((library) => {
    const folder = join(ROOT, 'packages', library);
    const { name, exports = {} } = manifestOf(folder);
    return Object.entries(exports).flatMap(([subpath, target]) =>
      typeof target === 'string'
        ? []
        : [{ specifier: name + subpath.slice(1), folder, types: join(folder, target.types) }]
    );
  });
}
