// Compiles the engine and its trainer into scripts that hold each module as text, so that there is no
// file to fetch. With --checked a module checks every index, and with --names a profiler can name its
// functions. This is JavaScript because tsx would spend seconds on transforming the compiler.
import { mkdirSync, writeFileSync } from 'node:fs';
import { ClassDeclaration } from 'assemblyscript';
import asc from 'assemblyscript/asc';
import { Transform } from 'assemblyscript/transform';

/** Gives `v128` the operators of `VectorOperators`, so that one source serves both bitboards. */
class AddVectorOperators extends Transform {
  /**
   * @override
   * @param {import('assemblyscript').Parser} parser
   */
  afterParse({ sources }) {
    const classes = sources.flatMap(({ statements }) => statements)
      .filter((statement) => statement instanceof ClassDeclaration);
    /** @param {string} wanted */
    const membersOf = (wanted) => classes.find(({ name }) => name.text === wanted)?.members ?? [];
    membersOf('V128').push(...membersOf('VectorOperators'));
  }
}

const options = [
  '--lib assembly/prelude --outFile module.wasm -O3 --shrinkLevel 0',
  // Relaxed vector instructions stay off, as their results depend on the machine. The warning is of
  // vectors that cross to the host, but is also given for those that only cross between files.
  '--enable simd --disableWarning 112',
  // Nothing is freed until a call ends, and a failure is a trap.
  '--runtime stub --use abort=',
  ...process.argv.includes('--checked') ? [] : ['--noAssert'],
  ...process.argv.includes('--names') ? ['--debug'] : [],
];

for (const [entry, name] of [['index.ts', 'index'], ['trainer/index.ts', 'trainer']]) {
  const { error } = await asc.main([`assembly/${entry}`, ...options.join(' ').split(' ')], {
    stderr: process.stderr,
    transforms: [new AddVectorOperators()],
    writeFile(_, binary) {
      mkdirSync('dist', { recursive: true });
      const text = Buffer.from(binary).toString('base64');
      writeFileSync(`dist/${name}.js`, `export const BINARY = '${text}';\n`);
    },
  });
  if (error) throw error;
}
