import { endlessLevel } from '@proj/slide-geometry/generator';
import { solve, startPlay } from '@proj/slide-geometry';
import { campaignLevel } from '@proj/slide-geometry/campaign';
import { expect } from 'vitest';
import mistyped from '../../../packages/slide-geometry/fixtures/mistyped-key.json';
import {
  announced,
  button,
  eventually,
  focused,
  heading,
  open,
  openFile,
  PHONE,
  storing,
  tabTo,
  test,
} from './browser.js';
import { endPause } from './clock.js';
import { atRest, part, play } from './views.js';

const SOLUTIONS = ['B A', 'A C D B', 'C B A', 'd1 B d1 A', 'C d1 B d1 d2 A d2 D'];

test('the five levels are drawn at one size, cleared by clicking, and remembered', async () => {
  const page = await open('');
  const sizes = new Set();
  for (const [index, clicks] of SOLUTIONS.entries()) {
    await heading(page, `Level ${index + 1} of`);
    sizes.add((await page.locator('.knob').first().boundingBox()).width.toFixed(1));
    await play(page, clicks);
  }
  await heading(page, 'Level 6');
  expect(sizes.size).toBe(1);

  await page.goto(page.url().split('#')[0]);
  await heading(page, 'Level 6');
  await button(page, 'Levels').click();
  await heading(page, '5 of 50 cleared');
  await page.getByRole('link', { name: 'Level 3, cleared' }).click();
  await heading(page, 'Level 3');
});

test('a double collision freezes the scene, marks both contacts, and is told until the next click', async () => {
  const page = await open('#/slide/2', { holdsPauses: true });
  const start = await page.locator('.rods.resting').getAttribute('d');
  await part(page, 'B').click();
  const warning = 'Button B caused a collision: r1 touches r2 and r2 touches r4.';
  await announced(page, warning);
  expect(await page.locator('.contact').count()).toBe(2);
  await part(page, 'A').click();
  await announced(page, warning);

  await endPause(page);
  await eventually(() => page.locator('.contact').count()).toBe(0);
  expect(await page.locator('.rods.resting').getAttribute('d')).toBe(start);
  await announced(page, warning);
  await part(page, 'A').click();
  await announced(page, 'A pulls');
});

test('a cut-off button points at its disconnector, and pointing lights a wire', async () => {
  const page = await open('#/slide/4');
  await part(page, 'B').click();
  await announced(page, 'ring d1 cuts off B');
  expect(await page.locator('.marked').getAttribute('aria-label')).toBe('Ring d1, vertical');
  await part(page, 'A').hover();
  await eventually(() => page.locator('.wires.lit path').getAttribute('d')).toBe('M5,14L5,1L7,1');
});

test('a level is cleared with the keyboard alone, which keeps its focus', async () => {
  const page = await open('#/slide/1');
  await tabTo(page, /^Button B/);
  await eventually(() => page.locator('.rods.lit').getAttribute('d')).not.toBe('');
  await page.keyboard.press('Enter');
  await eventually(() => focused(page)).toMatch(/^Button A/);
  await page.keyboard.press('Space');
  await heading(page, 'Level 2');
  await eventually(() => focused(page)).toMatch(/^Button A/);
  await page.keyboard.press('ArrowRight');
  expect(await focused(page)).toMatch(/^Button B/);
});

test('a hint names the next press, on a phone with reduced motion', async () => {
  const page = await open('#/slide/1', { ...PHONE, reducedMotion: 'reduce' });
  await button(page, 'Hint').tap();
  await announced(page, 'Hint: press button B.');
  await play(page, 'B A', 'tap');
  await heading(page, 'Level 2');
});

test('endless levels follow the campaign', async () => {
  const page = await open('#/slide/51');
  await heading(page, 'Endless 1');
  const { buttons, junctions } = endlessLevel(1, { format: 2 });
  expect(await page.locator('.knob').count()).toBe(buttons.length);
  expect(await page.locator('.hub').count()).toBe(junctions.length);
});

test('a file opens in any encoding, its text stays text, and its link opens elsewhere', async () => {
  const name = '<img src=x onerror=alert(1)> ❄';
  const page = await open('#/slide/1');
  await openFile(
    page,
    'a.json',
    Buffer.from(`\ufeff${JSON.stringify({ ...campaignLevel(3), name })}`, 'utf16le'),
  );
  await heading(page, name);
  await button(page, 'Share').click();
  await eventually(() => page.getByLabel('Link').inputValue()).toContain('#/slide/shared/1/');

  const friend = await open(await page.getByLabel('Link').inputValue());
  await heading(friend, `${name} Shared level`);
  await play(friend, 'C B A');
  await announced(friend, 'Level cleared');
});

test('a bad file or link gets a message', async () => {
  const page = await open('#/slide/1');
  await openFile(page, 'a.json', '{"format": 1,\n}');
  await announced(page, 'a.json does not open: line 1, column 13: broken JSON: a trailing comma');
  const other = await open('#/slide/shared/1/eJyr');
  await announced(other, 'damaged or cut short');
});

test('unknown keys are named, whether or not the file opens, and controls are spelled out', async () => {
  const page = await open('#/slide/1');
  await openFile(page, 'a.json', JSON.stringify(mistyped));
  await announced(page, /already touch.*unknown key "arc" \(did you mean "arcs"\?\)/);
  await openFile(
    page,
    'b.json',
    JSON.stringify({ ...campaignLevel(3), name: 'a\u202eb', wire: [] }),
  );
  await heading(page, 'a\\u202eb');
  await announced(page, 'unknown key "wire" (did you mean "wires"?)');
});

test('a held finger traces a wire, and presses nothing', async () => {
  const page = await open('#/slide/1', PHONE);
  const { x, y, width } = await part(page, 'A').boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    timestamp: Date.now() / 1000 - 1,
    touchPoints: [{ x: x + width / 2, y: y + width / 2 }],
  });
  await eventually(() => page.locator('.wires.lit path').getAttribute('d')).not.toBe('');
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await button(page, 'Hint').tap();
  await announced(page, 'Hint: press button B.');
});

test('a double click opens a dialog and no more, and Back finds a level as it was left', async () => {
  const page = await open('#/slide/4');
  await play(page, 'd1 B');
  await button(page, 'Levels').dblclick();
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'Capture' }).click();
  await heading(page, 'chase');
  await page.goBack();
  await play(page, 'd1 A');
  await heading(page, 'Level 5');
  await eventually(() => page.title()).toBe('Level 5 · Slide');
});

test('a level file in Windows-1252 keeps its name', async () => {
  const page = await open('#/slide/1');
  const text = JSON.stringify({ ...campaignLevel(3), name: 'Café crème' });
  await openFile(page, 'a.json', Buffer.from(text, 'latin1'));
  await heading(page, 'Café crème');
});

test('the focus moves to a neighbour of a button that goes, and stays in the toolbar', async () => {
  const page = await open('#/slide/5');
  await play(page, 'C d1');
  await part(page, 'B').press('Enter');
  await eventually(() => focused(page)).toMatch(/^Button D/);

  await button(page, 'Levels').press('Enter');
  expect(await focused(page)).toBe('Level 5');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  const [above, below] = await Promise.all(
    ['Level 6', await focused(page)].map((name) =>
      page.getByRole('link', { name, exact: true }).boundingBox()
    ),
  );
  expect([below.x, below.y > above.y]).toEqual([above.x, true]);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await heading(page, 'Level 6');
  expect(await focused(page)).toBe('Levels');
});

const allBut = (number) =>
  Array.from({ length: 50 }, (_, index) => index + 1).filter((other) => other !== number);
const withCleared = (cleared) =>
  storing({ 'slide-progress': JSON.stringify({ format: 1, current: 1, cleared }) });

test('clearing the one level that is left ends the campaign', async () => {
  const page = await open('#/slide/1', { before: withCleared(allBut(1)) });
  await play(page, 'B A');
  await heading(page, 'You have finished the campaign');
  await page.getByRole('link', { name: 'Play Endless 1' }).click();
  await heading(page, 'Endless 1');
});

test('the last level has an ending, which points at what was skipped', async () => {
  const page = await open('#/slide/50');
  for (const id of solve(startPlay(campaignLevel(50))).clicks) {
    await part(page, id).dispatchEvent('click');
    await atRest(page);
  }
  await heading(page, 'That was the last level');
  await page.getByRole('link', { name: 'Play Level 1' }).waitFor();
});

test('no message has two full stops, even after a name that ends in one', async () => {
  const page = await open('#/slide/1');
  const level = JSON.stringify({ ...campaignLevel(1), name: 'Dots' });
  await openFile(page, 'a.json', level.replace(/"(B|r2)"/g, '"$1."'));
  await heading(page, 'Dots');
  await button(page, 'Hint').click();
  await announced(page, /^Hint: press button B\.$/);
  await part(page, 'B.').click();
  await announced(page, /^B\. pulls r2\.$/);
});
