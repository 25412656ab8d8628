import { VERDICTS } from '@proj/capture';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  announced,
  button,
  eventually,
  focused,
  isInView,
  open,
  PHONE,
  tabTo,
  test,
} from './browser.js';

const sample = (name) =>
  readFileSync(new URL(`../../cli/Tests/capture/${name}.txt`, import.meta.url), 'utf8');
const FIELDS = [
  ...['latitude', 'longitude', 'appears', 'exists'].map((field) => `#monster-${field}`),
  ...['id', 'noticed', 'latitude', 'longitude', 'speed'].map((field) => `#player-${field}`),
];

test('each sample gets the report of the console', async () => {
  const page = await open('#/capture');
  for (const number of [1, 2, 3]) {
    for (const [index, value] of sample(`${number}-in`).trim().split(/\s+/).entries()) {
      await page.fill(FIELDS[index], value);
    }
    const report = sample(`${number}-out`).trimEnd().split('\n').slice(-6).join('\n');
    await eventually(() => page.locator('.report').textContent()).toBe(report);
  }
});

test('both pieces are placed on the map, by mouse and by keyboard', async () => {
  const page = await open('#/capture');
  await announced(page, '200 m a minute');
  await tabTo(page, /^Latitude 3, longitude 3, player, likely/);
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter']) {
    await page.keyboard.press(key);
  }
  await page.getByText('is 3000.0 m away').waitFor();
  expect(await focused(page)).toBe('Latitude 6, longitude 4, player, definitely');

  await button(page, 'Place monster').click();
  await button(page, /^Latitude 1, longitude 10/).click();
  await announced(page, 'Verdict: highly unlikely. For "unsure", walk at 182 m a minute or more.');
  await page.getByText('even the top walking speed, 200 m a minute, is too slow').waitFor();
  expect(await page.inputValue('#monster-longitude')).toBe('10');
});

test('a likely catch is not said to be out of reach', async () => {
  const page = await open('#/capture/shared/1/5-5-1310-40-5-6-1346-200-11119999');
  await announced(page, 'Verdict: highly likely. Walking faster would not improve it.');
});

test('a wrong entry is explained beside it, and there is no verdict meanwhile', async () => {
  const page = await open('#/capture');
  await page.fill('#player-noticed', '11:00');
  await announced(page, 'No verdict yet');
  expect(await page.textContent('#player-noticed-fault')).toContain(
    'not before the monster appears',
  );
});

test('a time may be 9pm, but 0950 could be a clock time or a minute', async () => {
  const page = await open('#/capture');
  await page.fill('#player-noticed', '9pm');
  await page.getByText('noticed the monster at time 1260').waitFor();
  await page.fill('#player-noticed', '0950');
  await announced(page, 'No verdict yet');
  expect(await page.textContent('#player-noticed-fault')).toContain('write 950 or 09:50');
});

test('the legend says what the map shows, in view of it on a phone', async () => {
  const legend = (await open('#/capture', PHONE)).getByRole('region', { name: 'Legend' });
  expect(await legend.textContent()).toContain('the chance of a catch from there');
  expect(await legend.getByRole('listitem').allTextContents())
    .toEqual([...VERDICTS, 'player', 'monster']);
  expect(await isInView(legend)).toBe(true);
});
