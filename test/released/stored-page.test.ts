import { expect } from 'vitest';
import { button, eventually, heading, open, openFile, test } from '../../apps/demo/test/browser.js';
import { sample } from './run.js';

async function linkTo(page) {
  await heading(page, JSON.parse(sample('level-1.json')).name);
  await button(page, 'Share').click();
  const link = () => page.getByLabel('Link').inputValue();
  await eventually(link).toContain('#/slide/shared/');
  return link();
}

// A link holds the whole level, so equal links show equal levels, whatever their format is by now.
test('a share link of format 1 opens the level that it was made from', async () => {
  const fromFile = await open('#/slide/1');
  await openFile(fromFile, 'level.json', sample('level-1.json'));
  const expected = await linkTo(fromFile);
  expect(await linkTo(await open(sample('link-1.txt').trim()))).toBe(expected);
});

test('progress of format 1 keeps its current level and all that was cleared', async () => {
  const store = (text) => localStorage.setItem('slide-progress', text);
  const before = (page) => page.addInitScript(store, sample('progress-1.json').trim());
  const page = await open('#/slide', { before });
  await heading(page, 'Level 7');
  await button(page, 'Levels').click();
  const cleared = page.getByRole('link', { name: /^Level \d+, cleared/ });
  await eventually(() => cleared.allTextContents()).toEqual(['1', '2', '5']);
  await page.getByRole('link', { name: 'Play Endless 2' }).waitFor();
});

test.each(['record-1-course.json', 'record-1-classic.json'])(
  '%s opens at its end',
  async (name) => {
    const page = await open('#/fish');
    await openFile(page, name, sample(name));
    const { events } = JSON.parse(sample(name));
    await eventually(() => page.getByRole('slider').inputValue()).toBe(String(events.length));
  },
);
