import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWith } from '../../../../test/folders.js';
import { PlayerFiles } from './player-files.js';

const warn = vi.fn();

function project(spec, files) {
  const folder = folderWith({});
  const write = (name, text = 'new') => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const begin = () => new PlayerFiles([{ text: spec.replace('DIR', folder) }]);
  const resume = (stored) => {
    const files = begin();
    files.requireUnchanged(stored, 'settings');
    return files;
  };
  return { folder, write, begin, resume };
}

test.each([
  ['js:DIR/bot.mjs', {
    'bot.mjs': `import fs from 'node:fs'; import {\n a\n} from "./lib/a.mjs"; import('./late.js');`,
    'lib/a.mjs':
      `export * from '../bot.mjs'; import './typed.js'; require('./old'); require('../dir')`,
    'late.js': `import './loop/late.js'`,
    'lib/typed.ts': '',
    'lib/old.js': '',
    'dir/index.js': '',
  }],
  ['cmd:cd DIR && python3 bot.py', {
    'bot.py':
      'import sys, a as b # other\r\nfrom pkg import (\n  c, # other\n)\nfrom star import *',
    'a.py': 'def f():\n    import deep.d',
    'pkg/__init__.py': '',
    'pkg/c.py': 'from . import e\nfrom .f import g',
    'star.py': '',
    'deep/d.py': '',
    'pkg/e.py': '',
    'pkg/f.py': '',
  }],
])('%s has the modules that it imports, and no others', (spec, files) => {
  const { folder, begin } = project(spec, { ...files, 'other.py': '', 'other.js': '' });
  symlinkSync(folder, join(folder, 'loop'));
  const paths = [...begin().afterFirstGame(warn).keys()].map((path) => relative(folder, path));
  expect(paths.sort()).toEqual(Object.keys(files).sort());
});

test.each(['bot.mjs', 'helper.mjs'])(
  '%s is no output, even if edited during the first game',
  (name) => {
    const { write, begin, resume } = project('js:DIR/bot.mjs', {
      'bot.mjs': "import './helper.mjs'",
      'helper.mjs': '',
    });
    const run = begin();
    write(name);
    const stored = run.afterFirstGame(warn);
    expect(() => resume(stored)).toThrow(`${name} has changed`);
  },
);

test('a log is left out, and the user is told', () => {
  const { folder, write, begin, resume } = project('cmd:bot DIR/log', { log: '' });
  const run = begin();
  write('log');
  const stored = run.afterFirstGame(warn);
  expect(warn).toHaveBeenLastCalledWith(expect.stringContaining(join(folder, 'log')));
  write('log', 'newer');
  expect(() => resume(stored)).not.toThrow();
  rmSync(join(folder, 'log'));
  expect(() => resume(stored).requireNoneGone()).not.toThrow();
});

test('a file that has gone is refused once a game needs it', () => {
  const { folder, begin, resume } = project('cmd:bot --weights=DIR/w.bin', { 'w.bin': '' });
  const stored = begin().afterFirstGame(warn);
  rmSync(join(folder, 'w.bin'));
  const run = resume(stored);
  expect(() => run.requireNoneGone()).toThrow('w.bin has gone');
});
