// How a person works each view.
import { button, eventually, open, openFile } from './browser.js';

export const part = (page, id) => button(page, new RegExp(`^(Button|Ring|Junction) ${id},`));

export const atRest = (page) =>
  page.waitForFunction(() => !document.querySelector('.rods.sliding')?.getAttribute('d'));

/** Presses the parts of a slide level, and lets the rods stop after each. */
export async function play(page, clicks, press = 'click') {
  for (const id of clicks.split(' ')) {
    await part(page, id)[press]();
    await atRest(page);
  }
}

export const tile = (page, at) => button(page, new RegExp(`^${at}:`));
export const turn = (page, text) => page.getByText(`Turn ${text}`, { exact: true }).waitFor();
export const EVEN = Array(5).fill([2, 2, 2, 2, 2]);
export const recordOf = (players, board = EVEN, events = []) =>
  JSON.stringify({ format: 1, players, board, events });

export async function openRecord(record, options) {
  const page = await open('#/fish', options);
  await openFile(page, 'game.json', record);
  await page.getByRole('heading', { name: 'course rules' }).waitFor();
  return page;
}

/** A game of two people, with a penguin on each of these tiles. */
export async function startedGame(tiles, options) {
  const page = await openRecord(recordOf(['person', 'person']), options);
  for (const at of tiles) await tile(page, at).click();
  await turn(page, `${tiles.length} of ${tiles.length}`);
  return page;
}

export const editor = (page) => page.getByLabel('Input of any harness');
export const typed = async (page) => {
  await editor(page).waitFor();
  return (await page.locator('.cm-line').allTextContents()).join('\n');
};
export const answers = (page, json) =>
  eventually(() => page.locator('.printed').allTextContents()).toEqual([json]);

/** Pastes over all of the explorer's input. */
export async function paste(page, text) {
  await editor(page).press('ControlOrMeta+a');
  await editor(page).evaluate((element, text) => {
    const event = new ClipboardEvent('paste', { bubbles: true, cancelable: true });
    Object.defineProperty(event, 'clipboardData', { value: { getData: () => text } });
    element.dispatchEvent(event);
  }, text);
}

export const XBOARD = '{"position": [0, 0], "board": [[1], [1], [1]]}';

/** Goes to a numbered level without loading the page again. */
export async function showLevel(page, path, title) {
  await page.evaluate((path) => location.replace(`#/slide/${path}`), path);
  await page.waitForFunction((title) => document.title.startsWith(`${title} `), title);
}
