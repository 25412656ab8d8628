// Run in a package's folder after its build. It writes the licences of the libraries that the
// package bundles: its development dependencies, and all that those depend on.
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { manifestOf } from './workspace.js';

const notices = new Map<string, string>();
const visited = new Set<string>();

function visit(name: string, dependent: string): void {
  // Not `require.resolve`, which a package's `exports` may forbid.
  const parents = createRequire(join(dependent, 'package.json')).resolve.paths(name) ?? [];
  const found = parents.map((parent) => join(parent, name)).find((path) => existsSync(path));
  if (found === undefined) throw new Error(`${name} is not installed`);
  const folder = realpathSync(found);
  if (visited.has(folder)) return;
  visited.add(folder);

  const { version, license, dependencies = {} } = manifestOf(folder);
  for (const dependency of Object.keys(dependencies)) visit(dependency, folder);
  if (name.startsWith('@proj/')) return;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (file === undefined) throw new Error(`${name} has no licence file`);
  const text = readFileSync(join(folder, file), 'utf8').trim();
  notices.set(`${name} ${version} (${license ?? 'see below'})`, text);
}

for (const name of Object.keys(manifestOf('.').devDependencies ?? {})) visit(name, process.cwd());
const sections = [...notices].sort().map(([title, text]) => `${title}\n\n${text}\n`);
writeFileSync(
  join('dist', 'licenses.txt'),
  ['This bundle holds these libraries.\n', ...sections].join('\n---\n\n'),
);
