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
  tabTo,
  test,
} from './browser.js';

const SOLUTIONS = ['B A', 'A C D B', 'C B A', 'd1 B d1 A', 'C d1 B d1 d2 A d2 D'];

const part = (page, id) => button(page, new RegExp(`^(Button|Ring) ${id},`));
const atRest = (page, id) =>
  part(page, id).waitFor({ state: id.startsWith('d') ? 'attached' : 'detached' });
const stored = (page) => page.evaluate(() => localStorage.getItem('slide-progress'));
const storing = (text) => (page) =>
  page.addInitScript((value) => localStorage.setItem('slide-progress', value), text);

async function play(page, clicks, press = 'click') {
  for (const id of clicks.split(' ')) {
    await part(page, id)[press]();
    await atRest(page, id);
  }
}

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

test('a double collision freezes the scene, marks both contacts and restarts', async () => {
  const page = await open('#/slide/2', { before: (page) => page.clock.install() });
  const start = await page.locator('.rods.resting').getAttribute('d');
  await page.clock.pauseAt(Date.now() + 60_000);
  await part(page, 'B').click();
  await page.clock.runFor(500);
  await announced(page, 'Collision: r1 touches r2 and r2 touches r4. The level starts again.');
  expect(await page.locator('.contact').count()).toBe(2);
  await part(page, 'A').click();
  await announced(page, 'Collision');

  await page.clock.resume();
  await eventually(() => page.locator('.contact').count()).toBe(0);
  expect(await page.locator('.rods.resting').getAttribute('d')).toBe(start);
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
  expect(await page.locator('.knob').count()).toBeGreaterThan(8);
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
  await heading(friend, name);
  await play(friend, 'C B A');
  await announced(friend, 'Level cleared');
});

test('a bad file or link gets a message', async () => {
  const page = await open('#/slide/1');
  await openFile(page, 'a.json', '{"format": 1,\n}');
  await announced(page, 'a.json does not open: line 1, column 13: broken JSON: a trailing comma');
  const other = await open('#/slide/shared/1/eJyr');
  expect(await other.getByRole('alert').textContent()).toContain('damaged or cut short');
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

test.each([
  ['damaged', storing('{"format":1,"cleared":7'), 'damaged'],
  ['refused', (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new Error('Denied');
        },
      })
    ), 'does not let the page save'],
])('storage that is %s does not stop play', async (_, before, message) => {
  const page = await open('', { before });
  await announced(page, message);
  await play(page, 'B A');
  await heading(page, 'Level 2');
});

test('newer progress is not overwritten', async () => {
  const newer = '{"format":2,"stars":[3]}';
  const page = await open('', { before: storing(newer) });
  await play(page, 'B A');
  await heading(page, 'Level 2');
  await announced(page, 'newer version');
  expect(await stored(page)).toBe(newer);
});

test('a held finger traces a wire, and presses nothing', async () => {
  const page = await open('#/slide/1', PHONE);
  const { x, y, width } = await part(page, 'A').boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + width / 2, y: y + width / 2 }],
  });
  await eventually(() => page.locator('.wires.lit path').getAttribute('d')).not.toBe('');
  await page.waitForTimeout(600);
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
