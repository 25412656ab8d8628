import { expect } from 'vitest';
import {
  announced,
  button,
  eventually,
  goTo,
  heading,
  isInView,
  open,
  openFile,
  PHONE,
  phone,
  test,
} from './browser.js';
import { endPause } from './clock.js';
import { openRecord, recordOf, showLevel, tile } from './views.js';

const SIZES = [[360, 560], [375, 553], [560, 360], [740, 340]];

/** Runs in the page: every control or message that is out of the window, or lies on the stage. */
function misplaced() {
  const stage = document.querySelector('.stage');
  const area = stage.getBoundingClientRect();
  const items = document.querySelectorAll('.screen :is(.stage, .button, .notice), .alerts .notice');
  return [...items].filter((item) => {
    const { left, top, right, bottom } = item.getBoundingClientRect();
    const isOutside = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    const overlaps = left < area.right && right > area.left && top < area.bottom
      && bottom > area.top;
    return isOutside || (item !== stage && overlaps);
  }).map((item) => item.textContent.slice(0, 40));
}

test.each(SIZES)('at %ix%i, every level is uncovered and has buttons to tap', async (...size) => {
  const page = await open('#/slide/1', { ...phone(...size), reducedMotion: 'reduce' });
  for (let number = 1; number <= 50; number++) {
    await showLevel(page, number, `Level ${number}`);
    expect(await page.evaluate(misplaced), `level ${number}`).toEqual([]);
    const width = await page.$eval('.knob', (knob) => knob.getBoundingClientRect().width);
    expect(width, `level ${number}`).toBeGreaterThanOrEqual(number < 30 ? 14 : 24);
  }
});

test.each(SIZES)('at %ix%i, every view fits with its message and an error', async (...size) => {
  const record = recordOf(['a', 'b', 'c', 'd'], Array(30).fill(Array(15).fill(1)));
  const page = await openRecord(record, phone(...size));
  await button(page, 'Zoom in').waitFor();
  for (const [view, title] of [['Fish', 'Fish'], ['Explorer', 'explorer'], ['Capture', 'chase']]) {
    await goTo(page, view);
    await heading(page, title);
    await page.locator('.tile, .chase-grid').first().waitFor();
    expect(await page.evaluate(misplaced), view).toEqual([]);
  }
  await openFile(page, 'a.json', '{');
  await page.locator('#player-id').focus();
  expect(await isInView(page.getByRole('alert'))).toBe(true);
});

test('an error stays while the game goes on, until it is dismissed', async () => {
  const page = await openRecord(recordOf(['greedy', 'greedy']), { ...PHONE, holdsPauses: true });
  await openFile(page, 'a.json', '{');
  await announced(page, 'a.json does not open');
  for (const placed of [0, 1]) {
    await endPause(page);
    await page.locator('.piece').nth(placed).waitFor();
  }
  expect(await isInView(page.getByRole('alert'))).toBe(true);
  expect(await page.evaluate(misplaced)).toEqual([]);
  await button(page, 'Dismiss').tap();
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a hint brings its target into view, in a large level and on a large board', async () => {
  const page = await open('#/slide/45', PHONE);
  const target = page.locator('.marked');
  for (const corner of [0, 9999]) {
    await page.locator('.knob').first().waitFor();
    await page.$eval('.stage', (stage, corner) => stage.scrollTo(corner, corner), corner);
    await button(page, 'Hint').tap();
    await eventually(() => isInView(target)).toBe(true);
  }

  const fish = await openRecord(recordOf(['a', 'b'], Array(30).fill(Array(15).fill(1))), PHONE);
  await button(fish, 'Hint').tap();
  await announced(fish, 'Hint: [');
  const [at] = /\d+,\d+/.exec(await fish.locator('.notice.hint').textContent());
  await eventually(() => isInView(tile(fish, at))).toBe(true);
});

test('the offer to bring a game back leaves the board its size, and goes at the first turn', async () => {
  const page = await openRecord(recordOf(['a', 'b']), PHONE);
  const size = await page.locator('.stage').boundingBox();
  await openFile(page, 'b.json', recordOf(['c', 'd']));
  await announced(page, 'kept under Recent');
  expect(await page.locator('.stage').boundingBox()).toEqual(size);
  expect(await page.evaluate(misplaced)).toEqual([]);
  await tile(page, '0,0').tap();
  await button(page, 'Bring it back').waitFor({ state: 'detached' });
});

test.each([...SIZES, [1280, 800]])('at %ix%i, that offer covers no control', async (...size) => {
  const page = await open('#/capture/route', phone(...size));
  for (const exists of [20, 30]) {
    await openFile(page, 'a.csv', `latitude,longitude,appears,exists\n3,4,12:30,${exists}`);
    await announced(page, 'of 1 monster');
  }
  const offer = page.locator('.replaced');
  await offer.waitFor();
  expect(await isInView(offer)).toBe(true);
  const covered = await offer.evaluate((offer) => {
    const area = offer.getBoundingClientRect();
    return [...document.querySelectorAll('a, button')].filter((control) => {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      return !offer.contains(control) && left < area.right && right > area.left
        && top < area.bottom && bottom > area.top;
    }).map(({ textContent }) => textContent);
  });
  expect(covered).toEqual([]);
});

test('on a large board, a penguin of the player to move is brought into view', async () => {
  const events = [0, 1, 2, 3].flatMap((
    column,
  ) => [
    { kind: 'place', color: 'red', position: [28, 10 + column] },
    { kind: 'place', color: 'white', position: [0, column] },
  ]);
  const page = await openRecord(
    recordOf(['a', 'b'], Array(30).fill(Array(15).fill(1)), events),
    PHONE,
  );
  await eventually(() => isInView(tile(page, '28,10'))).toBe(true);
  await tile(page, '28,10').tap();
  await tile(page, '26,10').tap();
  await eventually(() => isInView(tile(page, '0,3'))).toBe(true);
});
