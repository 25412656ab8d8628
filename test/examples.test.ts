import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { PAGES } from './pages.js';

const examples = PAGES.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code], index) => ({
    name: `${page}, example ${index + 1}`,
    code,
  }))
);

// An example says what it prints in comments that start with `// =>`.
test.each(examples)('$name prints what it says', ({ code }) => {
  const { outputText } = ts.transpileModule(code, {
    compilerOptions: { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2023 },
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
