import { parseMonsterList } from '@proj/capture/lists';
import { expect } from 'vitest';
import {
  announced,
  button,
  eventually,
  fillStorage,
  newTab,
  open,
  openFile,
  PHONE,
  savedFile,
  tabTo,
  test,
} from './browser.js';

const LIST = 'name;latitude;longitude;appears;exists\n<b>Moss;3;4;12:30;20\nOwl;9;9;12:00;30';
const region = (page, name) => page.getByRole('region', { name });
const stops = (page) => region(page, 'Timeline').locator('li').allTextContents();

async function paste(page, text) {
  await button(page, 'Paste').click();
  await page.getByRole('dialog').getByRole('textbox').fill(text);
  await button(page, 'Use this list').click();
}

test('a pasted list is ranked and planned, and survives a reload with its player', async () => {
  const page = await open('#/capture', PHONE);
  await page.getByRole('link', { name: 'Plan a route' }).click();
  await paste(page, LIST);
  await announced(page, 'Catch 1 of 2 monsters by 12:30. No route is better.');
  await page.fill('#player-speed', '200');
  await page.reload();
  await eventually(() => stops(page)).toEqual([
    '1. <b>Moss at 3,4, 12:30 to 12:50Arrive at 12:25 and wait 5.0 min. Verdict: definitely.',
    'Owl at 9,9, 12:00 to 12:30Given up.',
  ]);
  expect(await region(page, 'Ranking').getByRole('rowheader').allTextContents()).toEqual([
    'Owl',
    '<b>Moss',
  ]);
  expect(await page.locator('.route-line polyline').getAttribute('points')).toBe(
    '2.5,7.5 3,7.5 3.5,7.5',
  );
  expect(parseMonsterList(await savedFile(page))).toEqual(parseMonsterList(LIST));
});

test('a bad list is explained, and stays to be mended', async () => {
  const page = await open('#/capture/route');
  await paste(page, LIST.replace('9;9', '9;11'));
  await announced(page, 'line 3, column 3: longitude');
  await page.reload();
  await button(page, 'Paste').click();
  expect(await page.getByRole('dialog').getByRole('textbox').inputValue()).toContain('9;11');
});

test('a monster is added, the start is moved and a removal is undone, by keyboard', async () => {
  const page = await open('#/capture/route');
  await button(page, 'Clear the list').press('Enter');
  await announced(page, 'Add a monster on the map');
  await button(page, 'Save').focus();
  await tabTo(page, /^Latitude 3, longitude 3, player/);
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type('Fang\n');
  await announced(page, 'Catch 1 of 1 monster by 12:27:06.');

  await button(page, 'Place player').press('Enter');
  await button(page, /^Latitude 10, longitude 10/).press('Enter');
  await announced(page, 'No monster can be reached in time.');
  await button(page, 'Remove Fang').press('Enter');
  await button(page, 'Undo').press('Enter');
  await eventually(() => stops(page)).toEqual(['Fang at 4,3, 12:20 to 12:50Given up.']);
});

test('a long list gets a route while the search goes on, and a change plans again', async () => {
  const rows = Array.from(
    { length: 20_000 },
    (_, index) => `${1 + index % 10},${1 + index * 7 % 97 % 10},${1 + index * 13 % 1439},40`,
  );
  const page = await open('#/capture/route');
  await openFile(page, 'many.csv', ['latitude,longitude,appears,exists', ...rows].join('\n'));
  await announced(page, /of 20,000 monsters by .*\(\+1 day\)/);
  await page.fill('#player-noticed', '24:00');
  await announced(page, /Catch \d\d? of 20,000 monsters/);
  expect(await stops(page)).toHaveLength(25);
});

test('each of two tabs keeps its own player, and can take that of the other', async () => {
  const one = await open('#/capture/route');
  const other = await newTab(one);
  await other.locator('#player-id').waitFor();
  await one.fill('#player-speed', '77');
  await other.fill('#player-speed', '88');
  await one.reload();
  expect(await one.inputValue('#player-speed')).toBe('77');
  await other.close();
  await button(one, 'Recent players').click();
  await button(one, /88 m\/min/).click();
  await eventually(() => one.inputValue('#player-speed')).toBe('88');
});

test("a pasted text is kept until it is used, whatever another tab's becomes", async () => {
  const one = await open('#/capture/route');
  const other = await newTab(one);
  await other.locator('#player-id').waitFor();
  await paste(one, 'name\nUnfinished');
  await paste(other, LIST);
  await announced(other, 'of 2 monsters');
  await one.close();
  await button(other, 'Paste').click();
  expect(await other.inputValue('#pasted-list')).toBe('');
  await eventually(() => other.locator('.summary-detail').allTextContents()).toEqual([
    'Unfinished',
  ]);
  await button(other, /Unfinished/).click();
  await eventually(() => other.inputValue('#pasted-list')).toBe('name\nUnfinished');
});

test('a list that did not fit the storage is saved once there is room', async () => {
  const page = await open('#/capture/route');
  await paste(page, LIST + '\nSpare;1;1;100;10'.repeat(20));
  await announced(page, 'of 22 monsters');
  await fillStorage(page);
  await openFile(page, 'short.csv', LIST);
  await announced(page, 'storage is full');
  await button(page, 'Recent').click();
  page.on('dialog', (question) => question.accept());
  await button(page, 'Delete').click();
  await page.reload();
  await announced(page, 'of 2 monsters');
});
