// Run by plain Node, which loads both builds of every library side by side.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { entries as imported } from './entries.js';
import { checkErrors } from './errors.js';

const require = createRequire(import.meta.url);

for (const [specifier, entry] of Object.entries(imported)) {
  assert.match(require.resolve(specifier), /\.cjs$/);
  assert.deepEqual(Object.keys(require(specifier)).sort(), Object.keys(entry), specifier);
}
assert.equal(require('@proj/slide-geometry/levels/1.json').name, 'Level 1');

const required = Object.fromEntries(Object.keys(imported).map((name) => [name, require(name)]));
checkErrors([imported, required as typeof imported]);

for (const file of readdirSync(new URL('scenarios', import.meta.url))) {
  await (await import(`./scenarios/${file}`)).default();
  await require(`../commonjs/scenarios/${file}`).default();
}
