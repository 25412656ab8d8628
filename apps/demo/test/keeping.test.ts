import { campaignLevel } from '@proj/slide-geometry/campaign';
import { expect } from 'vitest';
import {
  accessibilityFaults,
  announced,
  button,
  eventually,
  goTo,
  heading,
  newTab,
  open,
  openFile,
  sharedLink,
  test,
} from './browser.js';
import { endPause, inPause, stopRods } from './clock.js';
import {
  editor,
  part,
  paste,
  play,
  recordOf,
  startedGame,
  tile,
  turn,
  typed,
  XBOARD,
} from './views.js';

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
  const page = await open('#/slide/1');
  await play(page, 'B');
  await stopRods(page);
  await part(page, 'A').click();
  const later = await newTab(page);
  await page.close();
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

async function recent(page) {
  await button(page, 'Recent').click();
  await page.getByRole('dialog').waitFor();
  const details = await page.locator('.summary-detail').allTextContents();
  await button(page, 'Close').click();
  return details;
}

test('undone turns can be redone after a reload, and stay when the game goes another way', async () => {
  const page = await startedGame(['0,0', '1,1', '2,2']);
  for (const left of [2, 1]) {
    await button(page, 'Undo').click();
    await turn(page, `${left} of ${left}`);
  }
  await page.reload();
  await button(page, 'Redo').click();
  await turn(page, '2 of 2');
  await tile(page, '3,3').click();
  await button(page, 'Recent').click();
  expect(await page.locator('.recent li').count()).toBe(1);
  await button(page, /^Turn 3/).click();
  await button(page, '2,2: 2 fish, red penguin').waitFor();
});

test('each of two tabs keeps its own case, and Ctrl+Z never leads into another', async () => {
  const one = await open('#/explorer');
  await paste(one, XBOARD);
  const other = await newTab(one);
  await paste(other, '[1, second');
  await paste(other, '[2, third');
  await one.reload();
  expect(await typed(one)).toBe(XBOARD);
  expect(await recent(one)).toEqual(['[2, third', '[1, second']);

  await button(other, 'Recent').click();
  await button(other, /^xboard, 3 by 1, from \[0,0]/).locator('svg').waitFor();
  expect(await accessibilityFaults(other)).toEqual([]);
  await button(other, /^xboard/).click();
  await editor(other).press('ControlOrMeta+z');
  expect(await typed(other)).toBe(XBOARD);
  await editor(other).pressSequentially('ab');
  expect(await recent(other)).toEqual([XBOARD, '[2, third', '[1, second']);
});

test('each of two tabs keeps its own chase', async () => {
  const one = await open('#/capture');
  await one.fill('#player-speed', '77');
  const other = await newTab(one);
  await other.fill('#player-speed', '88');
  await one.reload();
  expect(await one.inputValue('#player-speed')).toBe('77');
  await eventually(() => recent(one)).toEqual([expect.stringContaining('88 m/min')]);
});

test("the campaign's levels take no room, and a level that was sent is kept once", async () => {
  const page = await open('#/slide/1');
  await openFile(page, 'a.json', JSON.stringify({ ...campaignLevel(3), name: 'Sent' }));
  await heading(page, 'Sent');
  const link = await sharedLink(page);
  for (const address of [link, link.replace(/shared.*/, '2'), link.replace(/shared.*/, '4')]) {
    await page.goto(address);
    await heading(page, address === link ? 'Sent' : `Level ${address.at(-1)}`);
    await button(page, 'Edit').click();
    await heading(page, 'Level editor');
  }
  await button(page, 'Recent').click();
  await eventually(() => page.locator('.summary-title').allTextContents()).toEqual(['Sent']);
});

test('a level that is shared while it is tried stays as it was sent', async () => {
  const page = await open('#/slide/1');
  await button(page, 'Edit').click();
  await page.getByLabel('Name of the level').fill('Sent');
  await announced(page, 'It can be solved');
  await button(page, 'Try').click();
  await heading(page, 'Sent');
  await sharedLink(page);
  await goTo(page, 'Back to the editor');
  await page.getByLabel('Name of the level').fill('Changed');
  await button(page, 'Recent').click();
  await eventually(() => page.locator('.summary-title').allTextContents()).toEqual(['Sent']);
});

test('the next level does not take the place of a link that was just followed', async () => {
  const page = await open('#/slide/1', { holdsPauses: true });
  await play(page, 'B A');
  await inPause(page);
  // Unlike a link, this leaves the page as it is just before it hears of the new address.
  await page.evaluate(() => history.pushState(null, '', '#/fish'));
  await endPause(page);
  expect(await page.evaluate(() => location.hash)).toBe('#/fish');
});

test('a reload does not move the level to come back to', async () => {
  const old = await open('#/slide/1');
  const page = await newTab(old);
  await play(page, 'B A');
  await heading(page, 'Level 2');
  await old.reload();
  await heading(old, 'Level 1');
  await goTo(old, 'Slide');
  await heading(old, 'Level 2');
});

test('a double click removes one monster, and each removal can be undone and redone', async () => {
  const page = await open('#/capture/route');
  await button(page, /^Remove/).first().dblclick({ delay: 100 });
  await announced(page, 'of 6 monsters');
  await button(page, /^Remove/).first().press('Enter');
  await announced(page, 'of 5 monsters');
  for (const [name, count] of [['Undo', 6], ['Undo', 7], ['Redo', 6]]) {
    await button(page, name).click();
    await announced(page, `of ${count} monsters`);
  }
});
