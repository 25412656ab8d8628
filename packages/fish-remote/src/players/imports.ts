import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const JS_IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?['"`](\.\.?\/[^'"`\n]+)['"`]/g;
const JS_ENDINGS = ['', '.js', '.ts', '.json', '/index.js', '/index.ts'];
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]*(\([^()]*\)|[ \t].*)/gm;

/**
 * A file and, if it is JavaScript, TypeScript or Python, the modules of its own project that it
 * imports, at any depth. It goes by the text, so it misses a name that is computed.
 */
export function withItsImports(main: string): string[] {
  // By real path, so that a link to a folder above leads nowhere new.
  const files = new Map([[realpathSync(main), main]]);
  for (const file of files.values()) {
    for (const path of mayImport(file, dirname(main)).filter(existsSync)) {
      const real = realpathSync(path);
      if (!files.has(real) && statSync(real).isFile()) files.set(real, path);
    }
  }
  return [...files.values()];
}

function mayImport(file: string, root: string): string[] {
  if (/\.[cm]?[jt]s$/.test(file)) {
    return matchesIn(file, JS_IMPORT).map(([, name = '']) => join(dirname(file), name))
      // TypeScript names a module by the file that it would compile to.
      .flatMap((path) => [...JS_ENDINGS.map((end) => path + end), path.replace(/js$/, 'ts')]);
  }
  if (!file.endsWith('.py')) return [];
  return matchesIn(file, PYTHON_IMPORT).flatMap(([, from = '', names = '']) => {
    const dots = from.search(/[^.]|$/);
    const base = dots === 0 ? root : join(file, '../'.repeat(dots));
    return (names.replace(/#.*/g, '').match(/[\w.]+|\*/g) ?? [])
      .flatMap((name) => pythonFiles(base, `${from}.${name}`));
  });
}

function matchesIn(file: string, pattern: RegExp): string[][] {
  return [...readFileSync(file, 'utf8').matchAll(pattern)];
}

/** To import `a.b` is to run `a` too, and either may be a module or a package. */
function pythonFiles(base: string, module: string): string[] {
  const parts = module.split('.').filter(Boolean);
  return parts.map((_, last) => join(base, ...parts.slice(0, last + 1)))
    .flatMap((path) => [`${path}.py`, join(path, '__init__.py')]);
}
