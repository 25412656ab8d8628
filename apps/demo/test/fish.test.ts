import { parseRecord } from '@proj/fish-referee';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  accessibilityFaults,
  announced,
  button,
  eventually,
  open,
  openFile,
  PHONE,
  savedFile,
  tabTo,
  test,
} from './browser.js';
import { endPause } from './clock.js';
import { EVEN, openRecord, recordOf, startedGame, tile, turn } from './views.js';

const SAMPLE = readFileSync(
  new URL('../../../packages/fish-core/fixtures/record-1.json', import.meta.url),
);

test('a person plays the engine to the end by touch, and saves a record that holds it all', async () => {
  const page = await open('#/fish', PHONE);
  await button(page, 'New').tap();
  await page.getByRole('combobox', { name: 'Board' }).selectOption('random');
  for (const [name, value] of Object.entries({ Rows: '7', Columns: '2', Holes: '0' })) {
    await page.getByLabel(name).fill(value);
  }
  await button(page, 'Start').tap();

  const [choices, over] = [page.locator('.tile.ready, .tile.target'), page.locator('.notice.good')];
  for (;;) {
    await choices.or(over).first().waitFor();
    if (await over.isVisible()) break;
    await choices.last().tap();
  }
  await announced(page, /wins? with \d+ fish/);
  expect(await accessibilityFaults(page)).toEqual([]);

  const { value } = parseRecord(JSON.parse(await savedFile(page)));
  expect(value).toMatchObject({ players: ['person', 'engine:casual'], rules: 'classic' });
  await turn(page, `${value.events.length} of ${value.events.length}`);
});

test('double clicks, and clicks while the computer thinks, act only once', async () => {
  const page = await openRecord(recordOf(['person', 'standard:1'], EVEN));
  await page.evaluate(() => {
    for (const at of ['4,4', '4,4', '4,3', '4,2']) {
      document.querySelector(`[data-at="${at}"]`).dispatchEvent(
        new MouseEvent('click', { bubbles: true }),
      );
    }
  });
  await announced(page, 'White placed on [0,0]. Red: place');
  await tile(page, '3,3').dblclick();
  await announced(page, 'White placed on [0,1]. Red: place');
  await turn(page, '4 of 4');
});

test('two people play with the keyboard, and undo takes back one turn', async () => {
  const page = await openRecord(recordOf(['person', 'person'], EVEN));
  await tabTo(page, /^0,0:/);
  for (let placed = 1; placed <= 8; placed++) {
    await page.keyboard.press('Enter');
    await turn(page, `${placed} of ${placed}`);
    await page.keyboard.press('ArrowRight');
  }
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter', 'ArrowDown', 'Enter']) {
    await page.keyboard.press(key);
  }
  await announced(page, 'Red moved [0,3] to [2,3]. White: choose a penguin');
  expect(await page.locator('.score').allTextContents()).toEqual(['2 fish', '0 fish']);
  await button(page, '0,3: hole').waitFor();
  await button(page, 'Undo').click();
  await turn(page, '8 of 8');
});

test('undo cancels the thinking, so that no stale move follows', async () => {
  const page = await openRecord(recordOf(['person', 'engine:expert'], EVEN), { holdsPauses: true });
  await tile(page, '2,2').click();
  await announced(page, 'White is thinking');
  await button(page, 'Undo').click();
  await endPause(page);
  await turn(page, '0 of 0');
  await announced(page, 'Red: place');
});

test('a record opens, and can be stepped through with its skips and its elimination', async () => {
  const page = await open('#/fish');
  await openFile(page, 'game.json', SAMPLE);
  await announced(page, 'Brown wins with 11 fish');
  await page.getByRole('slider').fill('11');
  await announced(page, 'White is out: no reply');
  await button(page, 'Step forward').click();
  await button(page, 'Step forward').click();
  await announced(page, 'Red is stuck and skips');
  await openFile(page, 'new.json', '{"format": 3}');
  await announced(page, 'new.json does not open: format 3 is newer');
});

test('computers play each other while a person watches', async () => {
  const page = await openRecord(
    recordOf(['greedy', 'random', 'standard:2', 'engine:beginner'], [[1, 1, 1, 1, 1, 1, 1, 1]]),
  );
  await announced(page, 'Red, white, brown and black share the win with 0 fish');
});

test('a hint is legal, and analysis ranks the best choices on the board', async () => {
  const page = await open('#/fish');
  await button(page, 'Hint').click();
  await announced(page, /Hint: \[/);
  const [at] = /\d+,\d+/.exec(await page.locator('.notice.hint').textContent());
  expect(await tile(page, at).getAttribute('aria-label')).toBe(`${at}: 1 fish, open`);
  await button(page, 'Analyse').click();
  await eventually(() => page.locator('.above .rank').allTextContents()).toEqual(['1', '2', '3']);
  await page.getByText("Red's final lead over the best opponent").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a hint goes when the position changes, and Escape deselects', async () => {
  const page = await startedGame(['0,0', '0,1', '0,2', '0,3', '4,0', '4,1', '4,2', '4,3']);
  await tile(page, '0,0').click();
  await announced(page, 'choose a lit tile');
  await page.keyboard.press('Escape');
  await announced(page, 'choose a penguin');

  await button(page, 'Hint').click();
  await announced(page, 'Hint: [');
  await button(page, 'Step back').click();
  await button(page, 'Step forward').click();
  await announced(page, 'choose a penguin');
  expect(await page.locator('.above .rank').count()).toBe(0);
});

test('the rules survive the choice of a board, and the text describes those in use', async () => {
  const page = await open('#/fish');
  for (const [rules, text] of [['classic', 'fish under your penguins'], ['course', 'only when']]) {
    await button(page, 'New').click();
    await page.getByRole('combobox', { name: 'Rules' }).selectOption(rules);
    for (const board of ['random', 'classic', 'even']) {
      await page.getByRole('combobox', { name: 'Board' }).selectOption(board);
    }
    await button(page, 'Start').click();
    await page.getByRole('heading', { name: `${rules} rules` }).waitFor();
    await page.getByText(text).waitFor();
    expect(await page.locator('.tile.target').count()).toBe(25);
  }
});

test.each([['UTF-16', '\ufeff', 'utf16le'], ['Windows-1252', '', 'latin1']])(
  'a record in %s keeps its names',
  async (_, mark, encoding) => {
    const page = await openRecord(Buffer.from(mark + recordOf(['Zoë', 'André']), encoding));
    await page.getByText('André').waitFor();
  },
);

test('a board far past the limit is refused by name', async () => {
  const page = await open('#/fish');
  await openFile(page, 'huge.json', recordOf(['a', 'b'], Array(1000).fill(Array(1000).fill(1))));
  await announced(page, /huge.json does not open: .*past the limit of 10,000 tiles/);
});
