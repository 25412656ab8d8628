import { mkdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../../test/folders.js';
import { filesOf } from './files.js';

test.each([
  ['greedy', []],
  ['js: DIR/my bot.mjs', ['my bot.mjs']],
  ['cmd:node "DIR/my bot.mjs" DIR/missing DIR/team', ['my bot.mjs']],
  ['cmd:cd DIR/team && DEPTH=2 ../bot --weights=../w.bin <../log', ['bot', 'w.bin', 'log']],
  ["cmd:sh -c 'cd DIR; ./bot' 2>>DIR/log", ['bot']],
  ['cmd:penguins bot js:DIR/bot', ['bot']],
  ['cmd:java -cp DIR/bot:DIR/w.bin Main', ['bot', 'w.bin']],
  ['cmd:echo ${', []],
])('%s names %j', (spec, names) => {
  const folder = folderWith({ 'my bot.mjs': '', bot: '', 'w.bin': '', log: '' });
  mkdirSync(join(folder, 'team'));
  const files = filesOf({ text: spec.replaceAll('DIR', folder) });
  expect([...new Set(files)].map((file) => relative(folder, file))).toEqual(names);
});
