import { solve, startPlay } from '@proj/slide-geometry';
import { circuitLevel, CIRCUITS_LENGTH } from '@proj/slide-geometry/campaign';
import { expect } from 'vitest';
import {
  announced,
  button,
  goTo,
  heading,
  isInView,
  open,
  PHONE,
  storing,
  test,
} from './browser.js';
import { atRest, part, showLevel } from './views.js';

const NUMBERS = Array.from({ length: CIRCUITS_LENGTH }, (_, index) => index + 1);
/** A tap this near to a second part zooms in, and presses neither. */
const REACH = 22;

test('on a small phone every level is whole, and its parts are large and apart enough to tap', async () => {
  const page = await open('#/slide/1', PHONE);
  for (const number of NUMBERS) {
    await showLevel(page, `circuits/${number}`, `Circuit ${number}`);
    const { knob, gap } = await page.$eval('.zoom-sheet.whole', (sheet) => {
      const parts = [...sheet.querySelectorAll('.part')].map((part) => part.getScreenCTM());
      const gaps = parts.flatMap((a, at) =>
        parts.slice(0, at).map((b) => Math.hypot(a.e - b.e, a.f - b.f))
      );
      return {
        knob: sheet.querySelector('.knob').getBoundingClientRect().width,
        gap: Math.min(...gaps),
      };
    });
    expect(knob, `level ${number}`).toBeGreaterThanOrEqual(22);
    expect(gap, `level ${number}`).toBeGreaterThan(REACH);
  }
});

test('three levels are cleared by taps with no zooming, and the last ends the campaign', async () => {
  const played = [1, 16, CIRCUITS_LENGTH];
  const cleared = NUMBERS.filter((number) => !played.includes(number));
  const before = storing({ 'slide-circuits': JSON.stringify({ format: 1, current: 1, cleared }) });
  const page = await open('#/slide/1', { ...PHONE, reducedMotion: 'reduce', before });
  await goTo(page, 'Play Circuits');
  await heading(page, 'Circuit 1 ');
  for (const number of played) {
    await showLevel(page, `circuits/${number}`, `Circuit ${number}`);
    for (const id of solve(startPlay(circuitLevel(number))).clicks) {
      const box = await part(page, id).locator('.knob, .ring').boundingBox();
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await atRest(page);
    }
    await heading(
      page,
      number < CIRCUITS_LENGTH ? `Circuit ${number + 1} ` : 'You have finished the campaign',
    );
  }
});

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
    const page = await open('#/slide/circuits/4', { reducedMotion, holdsPauses: true });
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
  const page = await open('#/slide/1', { holdsPauses: true });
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
