import { expect } from 'vitest';
import {
  accessibilityFaults,
  announced,
  button,
  eventually,
  fillStorage,
  goTo,
  heading,
  newTab,
  open,
  openFile,
  stored,
  storing,
  test,
} from './browser.js';
import format1 from './stored/format-1.json';
import routeEntries from './stored/route-entries-1.json';
import { paste, play, startedGame, tile, turn, typed, XBOARD } from './views.js';

const asText = (items) =>
  Object.fromEntries(Object.entries(items).map(([key, value]) => [key, JSON.stringify(value)]));

test('everything of format 1 opens', async () => {
  const page = await open('', { before: storing(asText(format1)) });
  await heading(page, 'Level 4');
  await play(page, 'd1 A');
  await heading(page, 'Level 5');
  expect(JSON.parse(await stored(page, 'slide-progress')).cleared).toEqual([1, 2, 4, 51]);
  await button(page, 'Sound').waitFor();
  await goTo(page, 'Play Circuits');
  await heading(page, 'Circuit 2');
  await button(page, 'Levels').click();
  expect(await page.getByRole('link', { name: 'Circuit 1, cleared' }).textContent()).toBe('16/2');
  await button(page, 'Close').click();
  await goTo(page, 'Make a level');
  await page.getByText('junction "j1" is on no wire').waitFor();
  await goTo(page, 'Explorer');
  expect(await typed(page)).toBe('[3, unfinished');
  await goTo(page, 'Capture');
  expect(await page.inputValue('#monster-appears')).toBe('21:50');
  await goTo(page, 'Plan a route');
  await announced(page, 'Catch 1 of 2 monsters by 22:31:06.');
  expect(await page.getByRole('combobox').inputValue()).toBe('likely');
  await button(page, 'Paste').click();
  expect(await page.inputValue('#pasted-list')).toBe('name,latitude');
  await button(page, 'Close').click();
  await goTo(page, 'Fish');
  await turn(page, '1 of 2');
  await heading(page, 'Best choices for white');
  await button(page, 'New').click();
  expect(await page.getByLabel('Rows').inputValue()).toBe('9');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test("the planner's player and pasted text open from entries of their own", async () => {
  const page = await open('#/capture/route', { before: storing(asText(routeEntries)) });
  expect(await page.getByRole('combobox').inputValue()).toBe('unsure');
  await button(page, 'Paste').click();
  expect(await page.inputValue('#pasted-list')).toBe('name,longitude');
});

async function workInEveryView(page) {
  await goTo(page, 'Fish');
  await page.locator('.tile.target').first().click();
  await button(page, 'Analyse').click();
  await goTo(page, 'Explorer');
  await paste(page, XBOARD);
  await goTo(page, 'Capture');
  await page.fill('#player-id', '11112222');
  await goTo(page, 'Plan a route');
  await button(page, 'Paste').click();
  await page.fill('#pasted-list', 'name');
  await button(page, 'Close').click();
  await goTo(page, 'Slide');
  await goTo(page, 'Make a level');
  await heading(page, 'Level editor');
  await page.goBack();
  await play(page, 'B A');
  await heading(page, 'Level 2');
}

test('what a newer version stored is told of, and left as it is', async () => {
  const newer = Object.fromEntries(Object.keys(format1).map((key) => [key, '{"format":3}']));
  const page = await open('', { before: storing(newer) });
  await workInEveryView(page);
  expect(await page.getByRole('alert').filter({ hasText: 'newer version' }).count()).toBe(
    Object.keys(format1).length,
  );
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(newer);
});

test('what is damaged is told of, and set aside', async () => {
  const texts = ['', 'null', '{"format":1,"cleared":7', '{"format":1}'];
  const damaged = Object.keys(format1).map((key, index) => [key, texts[index % texts.length]]);
  const page = await open('', { before: storing(Object.fromEntries(damaged)) });
  await workInEveryView(page);
  expect(await page.getByRole('alert').filter({ hasText: 'damaged' }).count()).toBe(
    Object.keys(format1).length,
  );
  for (const [key, text] of damaged) expect(await stored(page, `${key}-damaged`)).toBe(text);
});

test('blocked storage is told of once, and work lasts for the visit', async () => {
  const block = () => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get: () => {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  };
  const page = await open('', { before: (page) => page.addInitScript(block) });
  await workInEveryView(page);
  await announced(page, 'does not let the page save');
  await goTo(page, 'Explorer');
  await page.getByLabel('Example').selectOption({ index: 3 });
  await button(page, 'Bring it back').click();
  expect(await typed(page)).toBe(XBOARD);
});

test('full storage is told of and keeps what it had, until there is room again', async () => {
  const page = await open('#/explorer');
  await paste(page, XBOARD);
  await fillStorage(page);
  await paste(page, `${XBOARD} more`);
  await announced(page, 'storage is full');
  expect(await typed(await newTab(page))).toBe(XBOARD);
  await page.evaluate(() => localStorage.removeItem('filler'));
  await paste(page, `${XBOARD} again`);
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await page.reload();
  expect(await typed(page)).toBe(`${XBOARD} again`);
});

test('when the storage is full, the person chooses what goes, from the work of any view', async () => {
  const page = await open('#/fish', { before: storing(asText(format1)) });
  const large = (id) => ({ format: 1, id, savedAt: Number(id), work: id.repeat(5000) });
  await page.evaluate(
    (items) => Object.assign(localStorage, items),
    asText({
      'explorer-input/1': large('1'),
      'explorer-input/2': large('2'),
    }),
  );
  await fillStorage(page);
  await button(page, 'Play on from here').click();
  await button(page, 'Make room').click();
  const entry = page.getByRole('dialog').getByRole('listitem').filter({ hasText: '1111' });
  await entry.getByText('6 kB').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  page.once('dialog', (question) => question.accept());
  await button(entry, 'Delete').click();
  await announced(page, 'all your work is stored');
  expect(await stored(page, 'explorer-input/1')).toBeNull();
  expect(JSON.parse(await stored(page, 'explorer-input/2'))).toEqual(large('2'));
  await turn(await newTab(page), '1 of 1');
});

test('work that no storage could hold asks for no deletion, and hides no later lack of room', async () => {
  const page = await open('#/explorer');
  await openFile(page, 'huge.json', `${' '.repeat(999)}\n`.repeat(11_000) + XBOARD);
  await announced(page, 'Your input is too large for a browser to store');
  expect(await button(page, 'Make room').count()).toBe(0);
  await button(page, 'Dismiss').click();
  await fillStorage(page);
  for (const text of ['[1, first', '[2, second']) {
    await openFile(page, 'small.json', text);
    await button(page, 'Make room').waitFor();
    await button(page.getByRole('region', { name: 'Alerts' }), 'Dismiss').click();
  }
});

test('two tabs add to each other in the campaign', async () => {
  const one = await open('#/slide/1');
  const other = await newTab(one);
  await other.goto(one.url().replace('slide/1', 'slide/3'));
  await play(other, 'C B A');
  await play(one, 'B A');
  expect(JSON.parse(await stored(one, 'slide-progress')).cleared).toEqual([1, 3]);
});

test('two tabs that play on in the same game each keep their own', async () => {
  const one = await startedGame(['0,0']);
  const other = await newTab(one);
  await tile(other, '1,1').click();
  await eventually(() => one.evaluate(() => JSON.stringify(localStorage))).toContain('[1,1]');
  await tile(one, '2,2').click();
  for (const [page, at] of [[one, '2,2'], [other, '1,1']]) {
    await page.reload();
    await turn(page, '2 of 2');
    await button(page, `${at}: 2 fish, white penguin`).waitFor();
  }
});

test('no work is dropped however much there is, and one piece can be deleted', async () => {
  const texts = Array.from({ length: 40 }, (_, id) => `draft ${id}.`);
  const drafts = texts.map((
    work,
    id,
  ) => [`explorer-input/${id}`, { format: 1, id: String(id), savedAt: id, work }]);
  const page = await open('#/explorer', { before: storing(asText(Object.fromEntries(drafts))) });
  await page.getByLabel('Example').selectOption({ index: 3 });
  await button(page, 'Recent').click();
  page.once('dialog', (question) => question.accept());
  await button(page, 'Delete').first().click();
  await button(page, 'Show more').click();
  await eventually(() => page.locator('.summary-detail').allTextContents())
    .toEqual(texts.slice(0, 39).reverse());
});
