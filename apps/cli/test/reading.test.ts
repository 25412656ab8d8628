import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, run, runInSmallHeap, start } from './commands.js';

const game = (name) => `{"row":4,"column":3,"fish":2,"players":[["${name}",1],["Ana",1]]}\n`;
const winners = (stdout) => stdout.trim().split('\n').map((line) => JSON.parse(line));
const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16le = (text) => Buffer.from(text, 'utf16le');
const utf16be = (text) => utf16le(text).swap16();
const fileWith = (bytes) => join(folderWith({ 'in.json': bytes }), 'in.json');

const JOSE = game('José');
const CHUNK = 65_536;

describe('encodings', () => {
  test.each([
    ['UTF-8 with a mark', `\ufeff${JOSE}`],
    ['UTF-16LE with a mark', utf16le(`\ufeff${JOSE}`)],
    ['UTF-16LE with no mark', utf16le(JOSE)],
    ['UTF-16BE with no mark', utf16be(JOSE), ['--encoding', 'utf-16be']],
    ['Windows-1252', latin1(JOSE)],
    ['Windows-1252 whose first accent comes late', latin1(' '.repeat(5 * CHUNK) + JOSE)],
    ['Windows-1252 whose accent ends a read', latin1(JOSE.padStart(CHUNK + 17))],
    ['UTF-8 whose accent is cut by a read', JOSE.padStart(CHUNK + 17)],
  ])('%s is read from a file and from a pipe', (kind, bytes, flags = []) => {
    const isGuess = /^Windows-1252|^UTF-16LE with no mark/.test(kind);
    const stderr = isGuess ? expect.stringContaining('was guessed to be') : '';
    const answer = { status: 0, stdout: '["Ana","José"]\n', stderr };
    expect(run('xref', [...flags, fileWith(bytes)])).toEqual(answer);
    expect(run('xref', flags, bytes)).toEqual(answer);
  });

  test('a long file is guessed from more than its first accent', () => {
    const bytes = latin1(game('\xf8') + ' '.repeat(2 * CHUNK) + game('\xc4\xf0\xe0\xea\xee\xed'));
    expect(winners(run('xref', [fileWith(bytes)]).stdout)).toEqual([
      ['Ana', 'ш'],
      ['Ana', 'Дракон'],
    ]);
  });

  test('the marks of joined files of UTF-16 are dropped, and one in a name is kept', () => {
    const joined = utf16le(`\ufeff${game('a\ufeffb')}\ufeff${JOSE}`);
    expect(winners(run('xref', [], joined).stdout)).toEqual([['Ana', 'a\ufeffb'], ['Ana', 'José']]);
  });

  test.each([
    ['UTF-16 that is cut short', utf16le(`\ufeff${JOSE}`).subarray(0, -1), 'UTF-16LE text'],
    [
      'UTF-16 that goes on with half a pair',
      utf16le(`\ufeff${' '.repeat(CHUNK)}${game('\ud800')}`),
      'is damaged',
    ],
  ])('%s is refused', (_, bytes, message) => {
    const { status, stdout, stderr } = run('xref', [], bytes);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stdout).not.toContain('\ufffd');
  });

  test.each([['UTF-8', (text) => text], ['UTF-16', utf16le], ['Windows-1252', latin1]])(
    'each value of a stream of %s is answered as soon as it is whole',
    async (_, encode) => {
      const child = start('xref');
      for (const name of ['José', 'Zoë']) {
        child.stdin.write(encode(game(name).trim()));
        const [answer] = await once(child.stdout, 'data');
        expect(winners(String(answer))).toEqual([['Ana', name]]);
      }
    },
  );
});

describe('under a heap of 256 MB', () => {
  const filled = (item) => `[${`${item},`.repeat(16e6 / (item.length + 1))}${item}]`;
  const runCapped = (command, input) => {
    const [name, ...args] = command.split(' ');
    return runInSmallHeap(name, args, input);
  };
  const state = (board) => `{"players":[],"board":${board}}`;
  const refusal = (message) => ({ status: 2, stderr: expect.stringContaining(message) });

  test.each([
    ['xboard', (board) => `{"position":[0,0],"board":${board}}`],
    ['xstate', state],
    ['xtree', (board) => `{"state":${state(board)}}`],
    ['xstrategy', (board) => `[1,${state(board)}]`],
    ['penguins show', (board) => board],
    ['penguins analyse', state],
    ['penguins replay', state],
    ['penguins arena standard:1 standard:1 --board -', (board) => board],
  ])('%s refuses a board of 16 MB by name', (command, wrap) => {
    expect(runCapped(command, wrap(filled('[]')))).toMatchObject(refusal('limit of 10,000 tiles'));
  });

  test('millions of objects are refused under any key, but an unknown key may be large', () => {
    const withNotes = (notes) => `{"position":[0,0],"board":[[1],[1]],"notes":${notes}}`;
    expect(runCapped('xboard', withNotes(filled('{}')))).toMatchObject(refusal('1,000,000'));
    expect(runCapped('xboard', withNotes(filled('1'))).stdout).toBe('1\n');
  });
});
