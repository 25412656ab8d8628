import { parseRecord } from '@proj/fish-referee';
import { parseLevel } from '@proj/slide-geometry';
import { expect, test } from 'vitest';
import { folderWith, jsonLines, run, sample } from './run.js';

/** All that a sample holds but its version, which a migration may raise. */
const contentOf = (name) => ({ ...JSON.parse(sample(name)), format: expect.any(Number) });

test.each([
  ['level-1.json', parseLevel],
  ['level-1-locked.json', parseLevel],
  ['record-1-course.json', parseRecord],
  ['record-1-classic.json', parseRecord],
])('%s is parsed whole', (name, parse) => {
  expect(parse(JSON.parse(sample(name)))).toMatchObject({ ok: true, value: contentOf(name) });
});

test.each([
  ['record-1-course.json', {
    status: 'finished',
    winners: ['white'],
    ranking: [{ rank: 1, color: 'white', score: 12 }, { rank: 2, color: 'red', score: 9 }],
    eliminated: [],
  }],
  ['record-1-classic.json', {
    status: 'finished',
    winners: ['brown'],
    ranking: [{ rank: 1, color: 'brown', score: 11 }, { rank: 2, color: 'red', score: 3 }],
    eliminated: [{ color: 'white', reason: 'timeout', message: 'no reply within 1000 ms' }],
  }],
])('%s replays to the same result', async (name, result) => {
  const { board, events } = contentOf(name);
  const { stdout } = await run(folderWith(), `penguins replay --json ${name}`);
  expect(jsonLines(stdout)).toMatchObject([
    { kind: 'start', state: { board } },
    ...events.map((event) => ({ ...event, state: { players: expect.any(Array) } })),
    { kind: 'end', result },
  ]);
});

test('a level is solved as it was', async () => {
  const { stdout } = await run(folderWith(), 'slide solve --json level-1.json');
  expect(JSON.parse(stdout)).toMatchObject({
    clicks: Array(8).fill(expect.any(String)),
    fewest: true,
  });
});
