// The stored formats that 1.0.0 added.
import { parseChaseFile, parseChaseLink } from '@proj/capture/sharing';
import { parseFestRun } from '@proj/fish-harness/fest';
import { parseRecord } from '@proj/fish-referee';
import { parseGameLink, parseInputLink } from '@proj/fish-referee/links';
import { openJournal } from '@proj/fish-remote';
import { parseLevel } from '@proj/slide-geometry';
import { parseLevelLink } from '@proj/slide-geometry/links';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, jsonLines, run, sample } from './run.js';

/** All that a sample holds but its version, which a migration may raise. */
function contentOf(name) {
  const content = JSON.parse(sample(name));
  delete content.format;
  return content;
}

test.each([
  ['level-2.json', parseLevel],
  ['record-2.json', parseRecord],
  ['chase-1.json', parseChaseFile],
])('%s is parsed whole', (name, parse) => {
  expect(parse(JSON.parse(sample(name)))).toMatchObject({ ok: true, value: contentOf(name) });
});

test.each([
  ['level-2-link-1.txt', parseLevelLink, contentOf('level-2.json')],
  ['game-link-1.txt', parseGameLink, contentOf('game-link-1.json')],
  ['chase-link-1.txt', parseChaseLink, contentOf('chase-1.json')],
  ['input-link-1.txt', parseInputLink, '{"position": [0, 0],\n "board": [[1], [2]]}'],
])('%s opens what it was made from', (name, parse, value) => {
  expect(parse(sample(name).trim())).toMatchObject({ ok: true, value });
});

test('a record with an opening replays to the same result', async () => {
  const { stdout } = await run(folderWith(), 'penguins replay --json record-2.json');
  expect(jsonLines(stdout).at(-1).result).toMatchObject({
    status: 'finished',
    ranking: [{ color: 'red', score: 8 }, { color: 'white', score: 7 }],
  });
});

test('a level with a junction and a relay is solved as it was', async () => {
  const { stdout } = await run(folderWith(), 'slide solve --json level-2.json');
  expect(JSON.parse(stdout)).toMatchObject({
    clicks: Array(11).fill(expect.any(String)),
    fewest: true,
  });
});

test("every run in a fest's journal is read whole", async () => {
  const journal = await openJournal(join(folderWith(), 'fest-1.jsonl'), parseFestRun);
  journal.close();
  expect(journal.finished).toEqual(jsonLines(sample('fest-1.jsonl')).slice(1));
});

test('an interrupted league is resumed, and only with its own settings', async () => {
  const folder = folderWith();
  rmSync(join(folder, 'run-1/game-2.json'));
  const line =
    'penguins league ann=greedy random --games 2 --rows 3 --columns 3 --records run-1 --resume';
  expect((await run(folder, `${line} --time-limit 99`)).status).toBe(2);
  expect(JSON.parse((await run(folder, `${line} --json`)).stdout).games).toBe(2);
});

test('settings of format 2 are resumed, and only with the module that they know', async () => {
  const folder = folderWith();
  const line =
    'penguins arena js:run-2/bot.mjs random --rows 3 --columns 3 --records run-2 --resume';
  expect(JSON.parse((await run(folder, `${line} --games 4 --json`)).stdout).games).toBe(4);
  appendFileSync(join(folder, 'run-2/bot.mjs'), '// changed');
  expect((await run(folder, `${line} --games 4`)).stderr).toContain('run-2/bot.mjs has changed');
});
