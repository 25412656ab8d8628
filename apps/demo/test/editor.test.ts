import { expect } from 'vitest';
import {
  announced,
  button,
  eventually,
  goTo,
  heading,
  open,
  openFile,
  PHONE,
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
  await announced(page, 'There is 1 problem.');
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
});
