import { campaignLevel } from '@proj/slide-geometry/campaign';
import { expect } from 'vitest';
import { button, goTo, heading, newTab, open, openFile, test } from './browser.js';
import { part, paste, play, recordOf, startedGame, turn, typed, XBOARD } from './views.js';

const LEAVINGS = {
  'a reload': async (page) => {
    await page.reload();
    return page;
  },
  'leaving the site and going Back': async (page) => {
    await page.goto('about:blank');
    await page.goBack();
    return page;
  },
  'closing the tab': async (page) => {
    await page.close();
    return newTab(page);
  },
};

test.each(Object.keys(LEAVINGS))('%s loses nothing in any view', async (leaving) => {
  const first = await startedGame(['0,0', '1,1', '2,2']);
  await button(first, 'Step back').click();
  await button(first, 'New').click();
  await first.getByRole('combobox', { name: 'White' }).selectOption('greedy');
  await button(first, 'Close').click();
  await goTo(first, 'Slide');
  await play(first, 'B');
  await goTo(first, 'Capture');
  await first.fill('#player-id', '1111222');
  await goTo(first, 'Explorer');
  await paste(first, XBOARD);

  const page = await LEAVINGS[leaving](first);
  expect(await typed(page)).toBe(XBOARD);
  await goTo(page, 'Capture');
  expect(await page.inputValue('#player-id')).toBe('1111222');
  await goTo(page, 'Slide');
  await part(page, 'A').waitFor();
  expect(await part(page, 'B').count()).toBe(0);
  await goTo(page, 'Fish');
  await turn(page, '2 of 3');
  await button(page, 'New').click();
  expect(await page.getByRole('combobox', { name: 'White' }).inputValue()).toBe('greedy');
});

test('a game that New, Open or "Play on from here" replaces can be had back', async () => {
  const page = await startedGame(['0,0', '1,1']);
  await button(page, 'New').click();
  await button(page, 'Start').click();
  await turn(page, '0 of 0');
  await button(page, 'Bring it back').click();
  await turn(page, '2 of 2');

  await openFile(page, 'other.json', recordOf(['ann', 'bo']));
  await turn(page, '0 of 0');
  await button(page, 'Bring it back').click();

  await button(page, 'Step back').click();
  await button(page, 'Play on from here').click();
  await turn(page, '1 of 1');
  await page.reload();
  await button(page, 'Recent').click();
  expect(await page.locator('.recent li').count()).toBe(2);
  await button(page, /^Turn 2: red 0, white 0 Person v Person/).click();
  await turn(page, '1 of 2');
});

test('own input can be had back after several examples', async () => {
  const page = await open('#/explorer');
  await paste(page, XBOARD);
  for (const index of [2, 3, 4]) await page.getByLabel('Example').selectOption({ index });
  await button(page, 'Recent').click();
  await page.locator('.recent li > :first-child').click();
  expect(await typed(page)).toBe(XBOARD);
});

test('a clearing click counts, though the player leaves while the rods slide', async () => {
  const page = await open('#/slide/1', { before: (page) => page.clock.install() });
  await play(page, 'B');
  await page.clock.pauseAt(Date.now() + 60_000);
  await part(page, 'A').click();
  const later = await newTab(page);
  await page.close();
  await later.clock.resume();
  await button(later, 'Levels').click();
  await heading(later, '1 of 50 cleared');
});

test('a level is as it was left after a level file, and so is that file', async () => {
  const page = await open('#/slide/4');
  await play(page, 'd1 B');
  await openFile(page, 'a.json', JSON.stringify({ ...campaignLevel(3), name: 'Mine' }));
  await heading(page, 'Mine');
  await play(page, 'C');
  await goTo(page, 'Capture');
  await goTo(page, 'Slide');
  await heading(page, 'Mine');
  expect(await part(page, 'C').count()).toBe(0);
  await goTo(page, 'Go to the campaign');
  await heading(page, 'Level 4');
  await play(page, 'd1 A');
  await heading(page, 'Level 5');
});
