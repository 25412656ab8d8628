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
  storing,
  test,
} from './browser.js';
import list2 from './stored/list-2.json';

const HEADER = 'name,latitude,longitude,appears,exists\n';
const names = (page) => page.getByRole('rowheader').allTextContents();
const timeline = (page) => page.getByRole('region', { name: 'Timeline' }).textContent();

test('a guessed encoding is named, and can be overruled', async () => {
  const page = await open('#/capture/route', PHONE);
  const bytes = Buffer.from(`${HEADER}\xc4\xf0\xe0\xea\xee\xed,3,4,12:15,25`, 'latin1');
  await openFile(page, 'a.csv', bytes);
  await announced(page, 'a.csv is read as windows-1251');
  await eventually(() => names(page)).toEqual(['Дракон']);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await eventually(() => names(page)).toEqual(['Äðàêîí']);
  await openFile(page, 'b.csv', `${HEADER}Zoë,3,4,12:15,25`);
  await eventually(() => names(page)).toEqual(['Zoë']);
  expect(await page.getByLabel('Encoding').count()).toBe(0);
});

test("the page's own labels head a list, and what is ignored is named", async () => {
  const page = await open('#/capture/route');
  await button(page, /^Latitude 1, longitude 1\b/).click();
  const labels = await page.getByRole('dialog').locator('label').allTextContents();
  await button(page, 'Close').click();
  await openFile(page, 'a.csv', `${labels.join(';')};Notes\nFern;3;4;12:15;25;shy`);
  await announced(page, 'Ignored in the list: "Notes".');
  await eventually(() => names(page)).toEqual(['Fern']);
});

test('a time after midnight can be moved to tomorrow, and stays there', async () => {
  const page = await open('#/capture/route');
  await page.fill('#player-noticed', '23:55');
  await openFile(page, 'a.csv', `${HEADER}Fern,3,4,00:10,30`);
  await announced(
    page,
    'No monster can be reached in time. 1 monster may be meant for another day',
  );
  await page.getByText('If you mean tomorrow, write 00:10 (+1 day).').waitFor();
  await button(page, 'Move 1 monster to that day').click();
  await page.reload();
  await announced(page, 'Catch 1 of 1 monster by 00:10 (+1 day).');
  expect(await savedFile(page)).toContain('"appears":"00:10 (+1 day)"');
});

test('a stored list of format 2 opens', async () => {
  const items = Object.entries(list2).map(([key, value]) => [key, JSON.stringify(value)]);
  const page = await open('#/capture/route', { before: storing(Object.fromEntries(items)) });
  expect(await timeline(page)).toMatch(/Fern at 5,4, 00:10 \(\+1 day\).*23:50 \(-1 day\) to 00:20/);
});

test('an error goes once it is mended', async () => {
  const page = await open('#/capture');
  const alerts = () => page.getByRole('alert').allTextContents().then((texts) => texts.join(''));
  await page.fill('#player-id', '1');
  await button(page, 'Save').click();
  await announced(page, 'cannot be saved yet');
  await page.fill('#player-id', '11119999');
  await eventually(alerts).toBe('');

  await page.getByRole('link', { name: 'Plan a route' }).click();
  await button(page, 'Paste').waitFor();
  await openFile(page, 'a.csv', `${HEADER}Moss,11,4,12:15,25`);
  await announced(page, 'a.csv does not open');
  await button(page, 'Paste').click();
  await page.fill('#pasted-list', `${HEADER}Moss,12,4,12:15,25`);
  await button(page, 'Use this list').click();
  await announced(page, 'The list does not open');
  await page.fill('#pasted-list', `${HEADER}Moss,1,4,12:15,25`);
  await eventually(alerts).not.toContain('The list does not open');
  await button(page, 'Use this list').click();
  await eventually(alerts).not.toContain('does not open');
});
