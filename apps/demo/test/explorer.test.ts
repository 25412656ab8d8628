import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { announced, button, eventually, focused, open, openFile, tabTo, test } from './browser.js';

const pair = (path) =>
  readFileSync(new URL(`../../cli/Tests/${path}.json`, import.meta.url), 'utf8');
const tile = (page, at) => button(page, new RegExp(`^${at}:`));
const input = (page) => page.getByLabel('Input of any harness');
const answers = (page, json) =>
  eventually(() => page.locator('.printed').allTextContents()).toEqual([json]);

test.each(['xtree/2', 'xtree/3', 'xstrategy/1', 'xboard/1', 'xstate/1', 'xref/1'])(
  'the pasted input of %s gets the answer of the command',
  async (name) => {
    const page = await open('#/explorer');
    await input(page).fill(pair(`${name}-in`));
    await announced(page, `${name.split('/')[0]} answers`);
    await answers(page, JSON.stringify(JSON.parse(pair(`${name}-out`))));
  },
);

test('an xtree answer has an arrow and a reason, and follows a move made on the board', async () => {
  const page = await open('#/explorer');
  await announced(page, 'SouthEast of [2,1] is the first neighbour');
  expect(await page.locator('.arrow.answer').count()).toBe(1);
  await tile(page, '5,2').click();
  await tile(page, '4,2').click();
  await announced(page, '[4,2] is taken by a white penguin');
  await tile(page, '0,1').click();
  await tile(page, '4,1').click();
  await answers(page, '[[0,0],[2,1]]');
  expect(JSON.parse(await input(page).inputValue())).toMatchObject({ from: [0, 1], to: [4, 1] });
});

test('the move can be changed with the keyboard alone', async () => {
  const page = await open('#/explorer');
  await answers(page, '[[4,2],[3,1]]');
  await tabTo(page, /^0,0:/);
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter']) {
    await page.keyboard.press(key);
  }
  await answers(page, '[[0,0],[2,1]]');
  expect(await focused(page)).toMatch(/^4,1: 3 fish, red penguin/);
});

test('the depth changes the answer', async () => {
  const page = await open('#/explorer');
  await page.getByLabel('Example').selectOption({ label: 'xstrategy: depth changes the move' });
  await answers(page, '[[3,3],[0,2]]');
  await button(page, 'Raise the depth').click();
  await answers(page, '[[3,3],[1,2]]');
});

test('an error names its place', async () => {
  const page = await open('#/explorer');
  await openFile(page, 'in.json', '{"position": [0, 0],\r\n "board": [[1, 9]]}');
  await announced(page, 'line 2, column 16: board[0][1]: expected 0 (a hole) to 5 fish, got 9');
  await button(page, 'Show me where').click();
  expect(
    await input(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
  ).toBe('9');
  await input(page).fill('[1, // depth');
  await announced(page, 'line 1, column 5: broken JSON: a comment is not allowed');
});

test('an endless search can be cancelled', async () => {
  const page = await open('#/explorer');
  const board = Array.from(
    { length: 20 },
    (_, row) => Array.from({ length: 10 }, (_, column) => 1 + (row * 7 + column * 3) % 5),
  );
  const players = ['red', 'white'].map((color, seat) => ({
    color,
    score: 0,
    places: [[9, 4 + seat]],
  }));
  await input(page).fill(JSON.stringify([40, { players, board }]));
  await page.getByText('Depth 40').waitFor();
  await button(page, 'Cancel').click();
  await announced(page, 'cancelled');
  // Idle workers may stay. One that still searched would neither end nor run a timer.
  const isFree = (worker) =>
    worker.evaluate(() => new Promise((done) => setTimeout(done, 0, true))).catch(() => true);
  const busy = new Set(page.workers());
  for (const worker of busy) isFree(worker).then(() => busy.delete(worker));
  await eventually(() => busy.size).toBe(0);
  await input(page).fill(pair('xtree/1-in'));
  await answers(page, '[[4,2],[3,1]]');
});

test('a huge board is drawn around the tile in question, and the keyboard reaches past that', async () => {
  const page = await open('#/explorer');
  await openFile(
    page,
    'in.json',
    JSON.stringify({ position: [50, 50], board: Array(100).fill(Array(100).fill(1)) }),
  );
  await tile(page, '50,50').focus();
  expect(await page.locator('.tile').count()).toBeLessThan(200);
  for (let presses = 0; presses < 8; presses++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await announced(page, 'One move from [66,50]');
});
