// The main path of each view, in a second engine. Puppeteer drives an ordinary Firefox, where
// Playwright needs a build of its own.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { afterAll, expect, onTestFinished, test as anyTest } from 'vitest';
import { DIST, eventually, PATIENCE, serve } from './browser.js';
import { firefoxPath } from './find-browser.js';
import { XBOARD } from './views.js';

const test = anyTest.skipIf(!firefoxPath);
let browser;

afterAll(() => browser?.close(), PATIENCE);

/** Each test has a server of its own, and so the storage of a new visitor. */
async function open(address) {
  browser ??= await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    timeout: PATIENCE,
    // As in an ordinary profile. Puppeteer would let a file load scripts.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
    defaultViewport: { width: 360, height: 560 },
  });
  const [server, page] = await Promise.all([serve(DIST), browser.newPage()]);
  const faults = [];
  page.setDefaultTimeout(PATIENCE);
  page.on('pageerror', (error) => faults.push(error.message));
  onTestFinished(async () => {
    await Promise.all([page.close(), server.close()]);
    expect(faults).toEqual([]);
  });
  await page.goto(new URL(address, server.resolvedUrls.local[0]).href);
  return { page, server };
}

const click = (page, selector) => page.locator(selector).click();
/** By the keyboard, since a click is lost if the button moves while a view is still loading. */
async function press(page, name) {
  const button = await page.waitForSelector(
    `::-p-xpath(//button[.="${name}"][not(@aria-disabled="true")])`,
  );
  await button.press('Enter');
}
const shows = (page, text) =>
  eventually(() => page.evaluate(() => document.body.textContent)).toContain(text);

async function withControl(page, key) {
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

test('a slide level is cleared with a hint, and remembered', async () => {
  const { page } = await open('');
  await shows(page, 'Level 1');
  await press(page, 'Hint');
  await shows(page, 'Hint: press button B.');
  expect(await page.$eval('.notice', (notice) => notice.getBoundingClientRect().bottom))
    .toBeLessThanOrEqual(560);
  await click(page, '[aria-label^="Button B"]');
  await page.waitForSelector('[aria-label^="Button B"]', { hidden: true });
  await click(page, '[aria-label^="Button A"]');
  await shows(page, 'Level 2');
  await page.reload();
  await press(page, 'Levels');
  await shows(page, '1 of 50 cleared');
});

test('a Fish game against the computer survives a reload, and travels by link', async () => {
  const { page } = await open('#/fish');
  await click(page, '.tile.target');
  await shows(page, 'Turn 2 of 2');
  await page.reload();
  await shows(page, 'Turn 2 of 2');
  await press(page, 'Share');
  await shows(page, 'The link holds the whole');
  const link = () => page.evaluate(() => document.querySelector('dialog input')?.value);
  await eventually(link).toContain('/shared/');
  const friend = await open(new URL(await link()).hash);
  await shows(friend.page, 'Turn 2 of 2');
});

test('the explorer answers, undoes, keeps its input and opens a file', async () => {
  const { page } = await open('#/explorer');
  await click(page, '.cm-line');
  await withControl(page, 'a');
  await page.keyboard.type(XBOARD);
  await shows(page, 'The answer is 2.');
  await page.reload();
  await shows(page, 'The answer is 2.');
  await click(page, '.cm-line');
  await page.keyboard.type('\\');
  await shows(page, 'Error: ');
  await withControl(page, 'z');
  await shows(page, 'The answer is 2.');
  const chooser = await page.$('[type="file"]');
  await chooser.uploadFile(join(import.meta.dirname, '../../cli/Tests/xstate/1-in.json'));
  await shows(page, 'xstate answers');
});

test('a chase is changed on the map, and kept', async () => {
  const { page } = await open('#/capture');
  await click(page, '[data-at="6,6"]');
  await page.reload();
  await shows(page, 'Verdict: definitely');
});

test('after one visit the page works with no server, but as a file it asks for one', async () => {
  const { page, server } = await open('#/capture');
  await eventually(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  await server.close();
  await page.reload();
  await click(page, '[href="#/explorer"]');
  await shows(page, 'The answer is [[4,2],[3,1]].');
  const file = await browser.newPage();
  await file.goto(pathToFileURL(join(DIST, 'index.html')).href);
  await shows(file, 'npm run demo');
});
