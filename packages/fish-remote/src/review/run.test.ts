// As it is built, because its threads run the script beside it.
import { runReview } from '@proj/fish-remote';
import { reviewGame } from '@proj/fish-strategy/engine';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { blunder } from '../../../../test/blunders.js';
import { folderWith } from '../../../../test/folders.js';

const FILE = 'packages/fish-core/fixtures/record-1.json';
const record = JSON.parse(readFileSync(FILE, 'utf8'));
const losing = (fish, players = ['a', 'b']) => JSON.stringify(blunder(players, fish));
const nodes = 2000;

test.each([1, 2])('%i threads give the turns of reviewGame, in order', async (concurrency) => {
  const turns = [];
  const onTurn = (turn) => turns.push(turn);
  await runReview([FILE, { source: 'again', record }], { nodes, concurrency, onTurn });
  const expected = [...reviewGame(record, { nodes })];
  expect(turns).toEqual([...expected, ...expected]);
});

test("only the player's turns are reviewed", async () => {
  const colors = new Set();
  const onTurn = ({ color }) => colors.add(color);
  await runReview([FILE], { milliseconds: 1, player: record.players[2], onTurn });
  expect([...colors]).toEqual(['brown']);
});

test('of a folder, each record is read once, and whatever else it holds is passed over', async () => {
  const folder = folderWith({
    'game-10.json': losing(3, ['c', 'b']),
    'game-2.json': `\ufeff${losing(3)}`,
    'Final.JSON': losing(1),
    '._game-2.json': '\0',
    '.fest-xtree.jsonl': '{}',
    'run-1.settings': '{}',
    'index.html': '<html>',
    'results.json': '{"games": 2}',
    'review.json': '',
    'old.json/game-1.json': losing(5),
  });
  const [warnings, progress] = [[], []];
  const paths = [folder, ...['game-2.json', 'run-1.settings'].map((name) => join(folder, name))];
  const { worst } = await runReview(paths, {
    nodes,
    onWarning: (text) => warnings.push(text),
    onProgress: (...counts) => progress.push(counts),
  });
  expect(worst.map(({ source, times }) => [basename(source), times]))
    .toEqual([['game-2.json', 1], ['game-10.json', 1], ['Final.JSON', 1]]);
  expect([warnings, progress[0], progress.at(-1)]).toEqual([[], [0, 6], [6, 6]]);
});

test('each bad record is named, and the others are reviewed', async () => {
  const folder = folderWith({
    'game-1.json': '',
    'game-2.json': '{"games": 2}',
    'game-3.json': losing(4),
    'mine.json': losing(4).replace('[0,0]]}', '[9,0]]}'),
    'other.json': losing(4).slice(0, 50),
  });
  const named = [];
  const summary = await runReview([folder, join(folder, 'missing.json')], {
    nodes,
    onWarning: (text) => named.push(/([\w-]+)\.json/.exec(text)[1]),
  });
  expect(named).toEqual(['game-1', 'game-2', 'mine', 'other', 'missing']);
  expect(summary).toMatchObject({ games: 1, players: [{ loss: 4 }, { loss: 0 }] });
});

test('an abort gives the summary of the games that were done', async () => {
  const controller = new AbortController();
  const summary = await runReview([{ source: 'short', record: blunder(['a', 'b'], 2) }, FILE], {
    nodes,
    concurrency: 1,
    signal: controller.signal,
    onProgress: (done) => done === 1 && controller.abort(),
  });
  expect(summary).toMatchObject({ games: 1, worst: [{ source: 'short' }] });
});

test.each([
  [{}, 'nodes or milliseconds'],
  [{ nodes, milliseconds: 1 }, 'nodes or milliseconds'],
  [{ nodes, concurrency: 0 }, 'concurrency'],
  [{ nodes, player: 'nobody' }, 'the names are'],
])('refuses %j', async (options, cause) => {
  await expect(runReview([FILE], options))
    .rejects.toMatchObject({ name: 'FishError', message: expect.stringContaining(cause) });
});
