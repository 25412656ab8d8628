// The types that docs/referee.md shows must be those of the library, apart from `readonly`.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const shown = [...readFileSync('docs/referee.md', 'utf8').matchAll(/^```typescript\n(.*?)^```$/gms)]
  .map(([, code]) => code).join('\n');

const PRELUDE = `
  import type { Action, Board, BoardRecipe, Color, Move, Position, State } from '@proj/fish-core';
  import type * as library from '@proj/fish-referee';
  type Reason = library.Reason;
  type MatchStatistics = library.MatchStatistics;
  type SprtResult = library.SprtResult;

  // Two types have the same shape only if they have the same keys, even the optional ones.
  type Shape<T> =
    unknown extends T ? 'unknown'
    : T extends AbortSignal ? 'signal'
    : T extends PromiseLike<infer Value> ? { promise: Shape<Value> }
    : T extends (...args: infer Args) => infer Result ? { args: Shape<Args>; result: Shape<Result> }
    : T extends readonly unknown[] ? { -readonly [K in keyof T]: Shape<T[K]> }
    : T extends object ? { [K in keyof T as [T[K]] extends [undefined] ? never : K]-?: [Shape<T[K]>] }
    : T;
  type Same<A, B> = [Shape<A>, Shape<B>] extends [Shape<B>, Shape<A>] ? true : false;`;

/** The names that this code declares otherwise than the library does, and any other errors. */
function differences(code) {
  const checks = [...code.matchAll(/^(type|interface|declare function) (\w+)(<T>)?/gm)].map(
    ([, kind, name, parameter]) => {
      const typeOf = kind === 'declare function' ? 'typeof ' : '';
      const type = parameter ? `${name}<1>` : name;
      return `const is${name}: Same<${typeOf}${type}, ${typeOf}library.${type}> = true;`;
    },
  );
  const path = resolve('doc-types.mts');
  const options = { strict: true, skipLibCheck: true, module: ts.ModuleKind.NodeNext, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) =>
    resolve(file) === path ? [PRELUDE, code, ...checks].join('\n') : ts.sys.readFile(file);
  const program = ts.createProgram([path], options, host);
  return ts.getPreEmitDiagnostics(program, program.getSourceFile(path)).map((
    { file, start, length, messageText },
  ) =>
    /^is(\w+)$/.exec(file.text.slice(start, start + length))?.[1]
      ?? ts.flattenDiagnosticMessageText(messageText, '\n')
  );
}

test('the types in the manual of the referee are the real ones', () => {
  expect(differences(shown)).toEqual([]);
});

test('an optional field that the manual leaves out is noticed', () => {
  expect(differences(shown.replace(/^ *name\?: string;.*$/m, ''))).toContain('Participant');
});
