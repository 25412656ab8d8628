import { solve, startPlay } from '@proj/slide-geometry';
import { circuitLevel, CIRCUITS_LENGTH } from '@proj/slide-geometry/campaign';
import { expect } from 'vitest';
import { announced, button, goTo, heading, isInView, open, PHONE, test } from './browser.js';
import { part } from './views.js';

test('every level is cleared by taps on a small phone, with no zooming', async () => {
  const page = await open('#/slide/1', { ...PHONE, reducedMotion: 'reduce' });
  await page.clock.install();
  await goTo(page, 'Play Circuits');
  for (let number = 1; number <= CIRCUITS_LENGTH; number++) {
    await heading(page, `Circuit ${number} `);
    const { width } = await page.locator('.knob').first().boundingBox();
    expect(width, `level ${number}`).toBeGreaterThanOrEqual(22);
    for (const id of solve(startPlay(circuitLevel(number))).clicks) {
      const box = await part(page, id).locator('.knob, .ring').boundingBox();
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      if (/^[A-Z]/.test(id)) await page.clock.fastForward(2000);
    }
    expect(await page.locator('.zoom-sheet.whole').count()).toBe(1);
    await page.clock.fastForward(2000);
  }
  await heading(page, 'You have finished the campaign');
}, 300_000);

test('the fewest clicks are remembered beside the best possible', async () => {
  const page = await open('#/slide/circuits/1');
  for (const [clicks, best] of [['A j1 A', 3], ['A A j1 A', 3], ['j1 A', 2]]) {
    for (const id of clicks.split(' ')) await part(page, id).click();
    await heading(page, 'Circuit 2');
    await page.goBack();
    await page.getByText(`Your best is ${best} clicks. The fewest possible is 2.`).waitFor();
  }
  await page.goto(page.url().replace('/circuits/1', ''));
  await heading(page, 'Circuit 2');
});

test('a junction says how it points, and when it cuts a wire', async () => {
  const page = await open('#/slide/circuits/2', PHONE);
  await part(page, 'A').tap();
  await announced(page, 'Nothing moves: junction j1 cuts off A.');
  await button(page, 'Hint').tap();
  await announced(page, 'Hint: turn junction j1.');
  await part(page, 'j1').tap();
  await announced(page, 'Junction j1 now points right and down.');
  expect(await isInView(page.getByRole('status'))).toBe(true);
});

test.each([['no-preference', 'signal'], ['reduce', 'none']])(
  'with motion %s, the signal across a relay has the animation %s',
  async (reducedMotion, animation) => {
    const page = await open('#/slide/circuits/4', { reducedMotion });
    await part(page, 'A').click();
    const signal = page.locator('.signals path');
    expect(await signal.getAttribute('d')).toBe('M7,20L7,15L16,10L16,6');
    expect(await signal.evaluate((path) => getComputedStyle(path).animationName)).toBe(animation);
  },
);

test('clicks are heard until the sound is switched off, which is remembered', async () => {
  const page = await open('#/slide/circuits/1', {
    before: (page) =>
      page.addInitScript(() => {
        window.notes = 0;
        OscillatorNode.prototype.start = () => window.notes++;
        OscillatorNode.prototype.stop = () => undefined;
      }),
  });
  const notesAfterClick = async () => {
    await part(page, 'j1').click();
    return page.evaluate(() => window.notes);
  };
  expect(await notesAfterClick()).toBe(1);
  await button(page, 'Mute').click();
  await page.reload();
  expect(await notesAfterClick()).toBe(0);
});

test('sound that the system has stopped is resumed at the next click', async () => {
  const page = await open('#/slide/circuits/1', {
    before: (page) =>
      page.addInitScript(() => {
        window.AudioContext = class extends AudioContext {
          constructor() {
            super();
            window.audio = this;
          }
        };
      }),
  });
  await part(page, 'j1').click();
  await page.evaluate(() => window.audio.suspend());
  await part(page, 'j1').click();
  await page.waitForFunction(() => window.audio.state === 'running');
});

test('the first lesson shows its name, and says to press the button', async () => {
  const page = await open('#/slide/circuits/1', PHONE);
  await heading(page, 'Circuit 1 of 30 Turn the corner');
  await announced(page, 'then press a button.');
  await part(page, 'j1').tap();
  await announced(page, 'Now press button A.');
});

test('the button that caused a collision does not look like a hint', async () => {
  const page = await open('#/slide/1');
  const halo = () =>
    page.locator('.marked .halo').evaluate((halo) => {
      const { stroke, strokeDasharray } = getComputedStyle(halo);
      return [stroke, strokeDasharray];
    });
  await button(page, 'Hint').click();
  const hinted = await halo();
  await part(page, 'A').click();
  await announced(page, 'caused a collision');
  expect((await halo()).filter((look) => hinted.includes(look))).toEqual([]);
});
