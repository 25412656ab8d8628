// Every `ts` block of the docs, and of the libraries' comments, is a whole program. It must compile,
// and print what its comments that start with `// =>` say.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { LIBRARY_SOURCES, PAGES } from './pages.js';

function examplesIn(file, text) {
  return [...text.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code], index) => ({
    name: `${file}, example ${index + 1}`,
    code,
  }));
}

const withoutStars = (source) => source.replace(/^ *\* ?/gm, '');

const examples = [
  ...PAGES.flatMap((page) => examplesIn(page, readFileSync(page, 'utf8'))),
  ...LIBRARY_SOURCES.flatMap((file) => examplesIn(file, withoutStars(readFileSync(file, 'utf8')))),
].map((example, index) => ({ ...example, path: resolve(`example-${index}.mts`) }));

const options = {
  strict: true,
  skipLibCheck: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  types: ['node'],
};
const codeAt = new Map(examples.map(({ path, code }) => [path, code]));
const host = ts.createCompilerHost(options);
host.readFile = (path) => codeAt.get(resolve(path)) ?? ts.sys.readFile(path);
const program = ts.createProgram([...codeAt.keys()], options, host);

test.each(examples)('$name compiles, and prints what it says', ({ code, path }) => {
  const source = program.getSourceFile(path);
  expect(source.text).toBe(code);
  expect(ts.formatDiagnostics(program.getSemanticDiagnostics(source), host)).toBe('');

  const { outputText } = ts.transpileModule(code, {
    compilerOptions: { ...options, module: ts.ModuleKind.ESNext },
  });
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    input: outputText,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined },
  });
  const promised = [...code.matchAll(/\/\/ => (.*)$/gm)].map(([, line]) => line);
  expect(promised).not.toHaveLength(0);
  expect(printed.trimEnd().split('\n')).toEqual(promised);
});
