import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  announced,
  button,
  eventually,
  focused,
  isInView,
  open,
  openFile,
  PHONE,
  tabTo,
  test,
} from './browser.js';
import { answers, editor, paste, tile, typed, XBOARD } from './views.js';

const pair = (path) =>
  readFileSync(new URL(`../../cli/Tests/${path}.json`, import.meta.url), 'utf8');

test("the pasted input of each harness gets the command's answer", async () => {
  const page = await open('#/explorer');
  for (const name of ['xtree/2', 'xtree/3', 'xstrategy/1', 'xboard/1', 'xstate/1', 'xref/1']) {
    await paste(page, pair(`${name}-in`));
    await announced(page, `Taken as ${name.split('/')[0]} input`);
    await answers(page, JSON.stringify(JSON.parse(pair(`${name}-out`))));
  }
});

test('an xtree answer has an arrow and a reason, and follows a move made on the board', async () => {
  const page = await open('#/explorer');
  await page.getByText('SouthEast of [2,1] is the first neighbour').waitFor();
  expect(await page.locator('.arrow.answer').count()).toBe(1);
  await tile(page, '5,2').click();
  await tile(page, '4,2').click();
  await announced(page, '[4,2] is taken by a white penguin');
  await tile(page, '0,1').click();
  await tile(page, '4,1').click();
  await answers(page, '[[0,0],[2,1]]');
  expect(JSON.parse(await typed(page))).toMatchObject({ from: [0, 1], to: [4, 1] });
});

test('the scores are those of the board that is drawn', async () => {
  const page = await open('#/explorer');
  const scores = () => page.locator('.seats li').allInnerTexts().then((all) => all.join());
  await eventually(scores).toMatch(/white: 0 fish,.*red: 2 fish/s);
  await tile(page, '5,2').click();
  await eventually(scores).toMatch(/red: 0 fish,.*white: 0 fish/s);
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

test('an error names its harness and its place, which is marked and can be scrolled to', async () => {
  const page = await open('#/explorer', PHONE);
  await openFile(page, 'in.json', `{"position": [0, 0],${'\r\n'.repeat(300)} "board": [[1, 9]]}`);
  await announced(page, /Taken as xboard .* line 301, column 16: tile \[0,1]: expected 0 .* got 9/);
  await editor(page).waitFor();
  await button(page, 'Show me where').tap();
  const mark = page.locator('.cm-lintRange-error');
  expect(await mark.textContent()).toBe('9');
  await eventually(() => isInView(mark)).toBe(true);
  expect(await isInView(page.locator('.cm-lineNumbers').getByText('301').last())).toBe(true);
  await paste(page, '[1, // depth');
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
  await paste(page, JSON.stringify([40, { players, board }]));
  await page.getByText('Depth 40').waitFor();
  await button(page, 'Cancel').click();
  await announced(page, 'cancelled');
  // Idle workers may stay. One that still searched would neither end nor run a timer.
  const isFree = (worker) =>
    worker.evaluate(() => new Promise((done) => setTimeout(done, 0, true))).catch(() => true);
  const busy = new Set(page.workers());
  for (const worker of busy) isFree(worker).then(() => busy.delete(worker));
  await eventually(() => busy.size).toBe(0);
  await paste(page, pair('xtree/1-in'));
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
  await page.getByText('One move from [66,50]').waitFor();
});

const STATE = { players: [{ color: 'red', score: 0, places: [[0, 0]] }], board: [[1], [0], [1]] };

test('Ctrl+Z undoes the last edit, whether it was typed or made on the board', async () => {
  const page = await open('#/explorer');
  const first = await typed(page);
  await tile(page, '4,1').click();
  await answers(page, '[[0,0],[2,1]]');
  const moved = await typed(page);
  await editor(page).pressSequentially('oops');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await typed(page)).toBe(moved);
  await tile(page, '0,0').focus();
  await page.keyboard.press('ControlOrMeta+z');
  expect(await typed(page)).toBe(first);
  await answers(page, '[[4,2],[3,1]]');
});

test.each([['an xtree input without them', { state: STATE }], ['a bare state', STATE]])(
  'a penguin and a tile fill in from and to, for %s',
  async (_, input) => {
    const page = await open('#/explorer');
    await paste(page, JSON.stringify(input));
    await tile(page, '0,1').waitFor({ state: 'detached' });
    await tile(page, '0,0').click();
    await tile(page, '2,0').click();
    expect(JSON.parse(await typed(page))).toEqual({ state: STATE, from: [0, 0], to: [2, 0] });
  },
);

test('the board is drawn for a penguin on a hole, with that tile marked', async () => {
  const page = await open('#/explorer');
  const state = { ...STATE, board: [[0], [1], [1]] };
  for (const input of [{ state, from: [0, 0], to: [1, 0] }, [1, state], state]) {
    await paste(page, XBOARD);
    await answers(page, '2');
    await paste(page, JSON.stringify(input));
    await announced(page, '[0,0] is a hole');
    await button(page, '0,0: hole, red penguin, wrong').waitFor();
  }
});

test('a long xstate answer is shown whole', async () => {
  const page = await open('#/explorer');
  await paste(page, JSON.stringify({ ...STATE, board: Array(30).fill(Array(30).fill(1)) }));
  await announced(page, 'Taken as xstate input. The answer is under the editor');
  expect(JSON.parse(await page.textContent('.printed')).board).toHaveLength(30);
  expect(await page.$eval('.printed', (box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test('a byte-order mark may be pasted or typed, and a file may be in any encoding', async () => {
  const page = await open('#/explorer');
  await paste(page, `\ufeff${XBOARD}`);
  await answers(page, '2');
  expect(await typed(page)).toBe(XBOARD);
  await paste(page, ' ');
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(`\ufeff${XBOARD.replace('[1], ', '')}`);
  await answers(page, '1');

  for (const [mark, encoding, name] of [['\ufeff', 'utf16le', 'Zoë'], ['', 'latin1', 'André']]) {
    const input = { row: 3, column: 3, fish: 1, players: [[name, 1], [name, 1]] };
    await openFile(page, 'in.json', Buffer.from(mark + JSON.stringify(input), encoding));
    await announced(page, `The answer is ["${name}"`);
  }
});

test('a board far past the limit is refused by name', async () => {
  const page = await open('#/explorer');
  const board = Array(1000).fill(Array(1000).fill(1));
  await openFile(page, 'in.json', JSON.stringify({ position: [0, 0], board }));
  await announced(page, 'past the limit of 10,000 tiles');
});
