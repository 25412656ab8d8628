import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const FOLDER = join(import.meta.dirname, 'consumer');

export const CONSUMER = readdirSync(FOLDER).map((name) => join(FOLDER, name));

// No custom conditions, so that `@proj/*` leads to the built declarations, as it does for a user.
const OPTIONS = {
  strict: true,
  noEmit: true,
  verbatimModuleSyntax: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2022.d.ts'],
  types: ['node'],
  typeRoots: [join(import.meta.dirname, '..', '..', 'node_modules', '@types')],
};

const parsed = new Map();

/** The consumer's type errors. `edit(text, path)` may alter each file as the compiler reads it. */
export function typeErrors(edit = (text) => text, files = CONSUMER) {
  const host = ts.createCompilerHost(OPTIONS);
  host.getSourceFile = (path, options) => {
    const text = edit(readFileSync(path, 'utf8'), path);
    if (parsed.get(path)?.text !== text) parsed.set(path, ts.createSourceFile(path, text, options));
    return parsed.get(path);
  };
  const program = ts.createProgram(files, OPTIONS, host);
  return files
    .flatMap((path) => ts.getPreEmitDiagnostics(program, program.getSourceFile(path)))
    .map((diagnostic) => ts.formatDiagnostic(diagnostic, host));
}
