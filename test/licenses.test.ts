import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const listedIn = (folder) =>
  [...readFileSync(`${folder}/licenses.txt`, 'utf8').matchAll(/^---\n\n(\S+) \d/gm)]
    .map(([, name]) => name);

test.each([
  ['apps/cli/dist', ['commander', 'csv-parse', 'csv-stringify', 'flatbush', 'p-map']],
  ['apps/cli/dist/watch', ['preact']],
  ['packages/slide-geometry/dist', ['flatbush']],
])('%s has the licences of %j, and no source map', (folder, names) => {
  expect(listedIn(folder)).toEqual(expect.arrayContaining(names));
  expect(readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.map'))).toEqual(
    [],
  );
});

test('a library that is installed but not bundled is not listed', () => {
  expect(listedIn('apps/cli/dist/watch')).not.toContain('commander');
  expect(listedIn('packages/slide-geometry/dist')).not.toContain('valibot');
});
