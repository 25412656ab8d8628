import level4 from '@proj/slide-geometry/levels/4.json';
import { expect } from 'vitest';
import {
  accessibilityFaults,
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
  savedFile,
  sharedLink,
  test,
} from './browser.js';

const sheet = (page) => page.getByRole('application');
const saved = async (page) => JSON.parse(await savedFile(page));
const pixelsOf = (page, point) =>
  sheet(page).evaluate((svg, point) => {
    const { x, y } = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
    return [x, y];
  }, point);

/** Each way of giving a tool its points. */
const HANDS = {
  mouse: async (page, points) => {
    await page.mouse.move(...await pixelsOf(page, points[0]));
    await page.mouse.down();
    await page.mouse.move(...await pixelsOf(page, points.at(-1)), { steps: 3 });
    await page.mouse.up();
  },
  touch: async (page, points) => {
    for (const point of points) await page.touchscreen.tap(...await pixelsOf(page, point));
  },
  keyboard: async (page, points) => {
    await sheet(page).focus();
    for (const [x, y] of points) {
      const cursor = async () =>
        (await page.locator('.cursor').getAttribute('transform')).match(/-?\d+/g).map(Number);
      for (
        let [left, top] = await cursor(); left !== x || top !== y; [left, top] = await cursor()
      ) {
        const [across, along] = [left < x ? 'Right' : 'Left', top < y ? 'Down' : 'Up'];
        await page.keyboard.press(`Arrow${left === x ? along : across}`);
      }
      await page.keyboard.press('Enter');
    }
  },
};

async function draw(page, hand, ...strokes) {
  for (const [tool, ...points] of strokes) {
    await button(page, tool).click();
    await HANDS[hand](page, points);
  }
}

test.each(Object.keys(HANDS))('a level is built, tried and shared by %s', async (hand) => {
  const page = await open('#/slide/edit', hand === 'touch' ? PHONE : {});
  await draw(page, hand, ['Rod', [6, 4], [20, 4]], ['Rod', [16, 12], [16, 4]]);
  await announced(page, 'There are 3 problems.');
  await draw(
    page,
    hand,
    ['Arc', [16, 4]],
    ['Button', [2, 20]],
    ['Wire', [2, 20], [10, 4]],
    ['Junction', [2, 16]],
    ['Wire', [2, 16], [16, 8]],
  );
  await announced(page, 'It can be solved in 1 click.');
  await draw(page, hand, ['Turn', [2, 16]]);
  await announced(page, /It can be solved in \d clicks/);

  await button(page, 'Try').click();
  await page.getByRole('button', { name: 'Button A, pulls r2' }).waitFor();
  await goTo(page, 'Back to the editor');
  await button(page, 'Undo').click();
  const friend = await open(await sharedLink(page));
  await friend.getByRole('button', { name: 'Junction j1, down and up and right' }).waitFor();
});

test('on the drawing, a digit takes a tool, the arrows keep to the grid, and Delete erases', async () => {
  const page = await open('#/slide/edit');
  await sheet(page).focus();
  for (
    const key of ['3', 'ArrowRight', 'Enter', 'ArrowUp', 'Enter', 'ArrowUp', 'Enter', 'Delete']
  ) {
    await page.keyboard.press(key);
  }
  expect((await saved(page)).buttons.map(({ at }) => at)).toEqual([[14, 12], [14, 10]]);
});

test('an invalid draft has its problems marked, survives a reload, and can be undone and redone', async () => {
  const page = await open('#/slide/4');
  await button(page, 'Edit').click();
  await announced(page, 'It can be solved in 4 clicks.');
  await draw(page, 'mouse', ['Erase', [16, 0]], ['Button', [22, 20]]);
  await eventually(() => page.locator('.problem').count()).toBe(2);
  await page.keyboard.press('Control+z');
  await announced(page, 'There is 1 problem: rods "r1" and "r2" already touch');
  await page.keyboard.press('Control+Shift+z');
  await page.reload();
  await eventually(() => page.locator('.remarks li').allTextContents())
    .toEqual(['button "C" has no wire', 'rods "r1" and "r2" already touch at [16,1]']);
});

test('wires follow what is moved, and a relay makes one jump', async () => {
  const page = await open('#/slide/1');
  await button(page, 'Edit').click();
  await heading(page, 'Level editor');
  await draw(page, 'keyboard', ['Move', [14, 16], [14, 24]], ['Relay', [14, 20], [18, 8]]);
  await announced(page, 'It can be solved in 2 clicks.');
  expect(await saved(page)).toMatchObject({
    format: 2,
    relays: [{ at: [14, 20], receivers: [[18, 8]] }],
  });
});

test('a broken file opens as far as it can, and rods that lock each other are shown', async () => {
  const page = await open('#/slide/edit');
  const rods = [
    { id: 'a', stop: [4, 0], tip: [14, 0], arcs: [{ at: [10, 0], bulge: 'down' }] },
    { id: 'b', stop: [14, 2], tip: [4, 2], arcs: [{ at: [6, 2], bulge: 'up' }] },
    { id: 'c', stop: [0] },
  ];
  const buttons = [{ id: 'A', at: [0, 0] }, { id: 'B', at: [18, 2] }];
  const wires = [{ button: 'A', rod: 'a' }, { button: 'B', rod: 'b' }];
  await openFile(page, 'l.json', JSON.stringify({ format: 1, rods, buttons, wires }));
  await announced(page, 'Left out of the file: "stop" of the 3rd rod: expected a point');
  await announced(page, 'It cannot be solved: a and b lock each other.');
  expect(await page.locator('.rods.locked').getAttribute('d')).not.toBe('');
  await button(page, 'Try').click();
  await button(page, 'Hint').click();
  await announced(page, /^It cannot be solved: a and b lock each other\.$/);
  await eventually(() => page.getByRole('alert').count()).toBe(0);
});

test('a rod that a junction cuts off is explained to its maker, on sharing, and in a hint', async () => {
  const page = await open('#/slide/edit');
  const junction = ['Junction', [4, 4]];
  await draw(
    page,
    'mouse',
    ['Rod', [10, 4], [20, 4]],
    ['Button', [4, 12]],
    ['Wire', [4, 12], [14, 4]],
  );
  await draw(page, 'mouse', junction, junction, junction);
  const why = 'It cannot be solved: no turn of junction j1 lets a signal reach r1.';
  await announced(page, why);
  await button(page, 'Share').click();
  await announced(page.getByRole('dialog'), why);
  await eventually(() => page.getByLabel('Link').inputValue()).toContain('/shared/');

  const friend = await open(await page.getByLabel('Link').inputValue());
  await button(friend, 'Hint').click();
  await announced(friend, why);
  await goTo(friend, 'Make a level');
  await goTo(friend, 'Go to the campaign');
  await heading(friend, 'Level 1 of');
});

/** Moves each finger from its first place on the screen to its second. */
async function slideFingers(page, ...fingers) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (const share of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
    await send(
      share === 0 ? 'touchStart' : 'touchMove',
      fingers.map(([[x, y], [toX, toY]], id) => ({
        id,
        x: x + share * (toX - x),
        y: y + share * (toY - y),
      })),
    );
  }
  await send('touchEnd', []);
}

test('on a phone a pinch zooms, a swipe scrolls, neither draws, and the zoom lasts', async () => {
  const page = await open('#/slide/edit', phone(360, 640));
  const unit = () => sheet(page).evaluate((svg) => svg.getScreenCTM().a);
  const gap = async (point, [x, y]) => {
    const [left, top] = await pixelsOf(page, point);
    return Math.hypot(left - x, top - y);
  };
  await button(page, 'Button').tap();
  await slideFingers(page, [[40, 350], [320, 350]]);
  const [first, [x, y]] = [await unit(), await pixelsOf(page, [8, 8])];
  await slideFingers(page, [[x - 30, y], [x - 60, y]], [[x + 30, y], [x + 60, y]]);
  await eventually(unit).toBeCloseTo(2 * first, 1);
  expect(await gap([8, 8], [x, y])).toBeLessThan(2);

  await slideFingers(page, [[20, y - 80], [340, y + 200]]);
  await eventually(() => page.$eval('.stage', (stage) => stage.scrollLeft + stage.scrollTop)).toBe(
    0,
  );
  expect(await page.locator('.knob').count()).toBe(0);

  const [frame, corner] = [
    await sheet(page).getAttribute('viewBox'),
    await pixelsOf(page, [-2, -2]),
  ];
  await HANDS.touch(page, [[-2, -2]]);
  await announced(page, 'There are 2 problems.');
  expect(await sheet(page).getAttribute('viewBox')).not.toBe(frame);
  expect(await unit()).toBeCloseTo(2 * first, 1);
  expect(await gap([-2, -2], corner)).toBeLessThan(2);
});

test('on a phone the tools show their names, and the problems are in reach', async () => {
  const page = await open('#/slide/edit', PHONE);
  await draw(page, 'touch', ['Rod', [6, 4], [20, 4]], ['Button', [2, 20]]);
  await announced(page, 'There are 2 problems. First: rod "r1" has no wire.');
  for (const tool of await page.getByRole('group', { name: 'Tools' }).getByRole('button').all()) {
    expect(await isInView(tool.locator('span'))).toBe(true);
    expect(await tool.evaluate((tool) => tool.scrollWidth - tool.clientWidth)).toBe(0);
  }
  await button(page, 'List').tap();
  expect(await isInView(page.getByText('button "A" has no wire'))).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a level that is refused is explained in words, in its file and when it is shared', async () => {
  const page = await open('#/slide/1');
  const level = {
    format: 1,
    rods: [{ id: 'r', stop: [0, 0], tip: [4, 0], arc: [] }],
    buttons: [],
    wires: [],
  };
  await openFile(page, 'a.json', JSON.stringify(level));
  await announced(page, 'open: rod "r" has no wire. Ignored in the file: the 1st rod: unknown key');
  await goTo(page, 'Make a level');
  await heading(page, 'Level editor');
  await openFile(page, 'a.json', JSON.stringify(level));
  await announced(page, 'There is 1 problem');
  await button(page, 'Share').click();
  await announced(page, 'There is no link: rod "r" has no wire.');
});

test('a draft is stored as in its file', async () => {
  const page = await open('#/slide/1');
  await goTo(page, 'Make a level');
  await sheet(page).waitFor();
  await openFile(page, 'l.json', JSON.stringify(level4));
  const works = (area) => () =>
    page.evaluate(
      (area) =>
        Object.entries(window[area]).filter(([key]) => key.startsWith('slide-draft'))
          .map(([, text]) => JSON.parse(text).work),
      area,
    );
  await eventually(works('localStorage')).toEqual([level4]);
  await eventually(works('sessionStorage')).toEqual([level4]);
});
