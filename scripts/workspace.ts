import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Conditions {
  readonly '@proj/source': string;
  readonly import: { readonly types: string };
}

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly license?: string;
  readonly bin?: Readonly<Record<string, string>>;
  readonly exports?: Readonly<Record<string, string | Conditions>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

/** One way into a library, such as `@proj/fish-core/pictures`. */
export interface Entry {
  readonly specifier: string;
  readonly folder: string;
  /** The paths of its source and of its declarations. */
  readonly source: string;
  readonly types: string;
}

export const ROOT = join(import.meta.dirname, '..');

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

/** The folders of the libraries that are published. */
export function libraryFolders(): string[] {
  return readdirSync(join(ROOT, 'packages'))
    .map((library) => join(ROOT, 'packages', library))
    .filter((folder) => existsSync(join(folder, 'package.json')) && !manifestOf(folder).private);
}

export function entriesOf(folder: string): Entry[] {
  const { name, exports = {} } = manifestOf(folder);
  return Object.entries(exports).flatMap(([subpath, target]) =>
    typeof target === 'string' ? [] : [{
      specifier: name + subpath.slice(1),
      folder,
      source: join(folder, target['@proj/source']),
      types: join(folder, target.import.types),
    }]
  );
}

export function libraryEntries(): Entry[] {
  return libraryFolders().flatMap(entriesOf);
}
