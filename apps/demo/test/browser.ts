import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, expect, onTestFinished, test as anyTest } from 'vitest';
import { installClock } from './clock.js';
import { browserPath } from './find-browser.js';

export const test = anyTest.skipIf(!browserPath);
export const DIST = join(import.meta.dirname, '../dist');
export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
export const PHONE = phone(360, 560);

export const PATIENCE = 60_000;

const FLAGS = [
  '--disable-quic',
  '--disable-gpu',
  // Each new window would draw an address bar's pop-ups, which cost as much as the page does. This
  // list takes the place of Playwright's, so it repeats the features that reach for the network.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess,'
  + 'AimEnabled,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch',
];

// The tests of a file share one server and one browser.
let sharedBrowser, sharedServer;

afterAll(async () => {
  for (const running of [sharedBrowser, sharedServer]) await (await running)?.close();
}, PATIENCE);

export const serve = (outDir) =>
  preview({
    configFile: false,
    base: '/any/folder/',
    appType: 'mpa',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'silent',
  });

/**
 * Opens the built page as a new visitor. An outside request fails the test, and so does an error
 * in the console unless it matches `expected`. Only a test that asks for it gets a service worker.
 */
export async function open(address, { server, ...settings } = {}) {
  const [home] = (server ?? await (sharedServer ??= serve(DIST))).resolvedUrls.local;
  return visit(new URL(address, home).href, settings);
}

/** As `open`, for any page. */
export async function visit(address, { before, expected, holdsPauses, ...options } = {}) {
  const home = new URL('.', address).href;
  sharedBrowser ??= chromium.launch({ executablePath: browserPath, args: FLAGS });
  const context = await (await sharedBrowser).newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
    ...options,
  });
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(home) && !/^(data|blob):/.test(url)) faults.push(url);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults.filter((fault) => !expected?.test(fault))).toEqual([]);
  });
  await context.addInitScript(installClock, holdsPauses);
  const page = await context.newPage();
  await before?.(page);
  await page.goto(address);
  await page.getByRole('heading', { level: 1 }).waitFor();
  return page;
}

/** Another tab of the same visitor, at the same address. */
export async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

/** For `before`: the storage as an earlier visit left it. */
export const storing = (items) => (page) =>
  page.addInitScript((entries) => {
    if (localStorage.length === 0) entries.forEach((entry) => localStorage.setItem(...entry));
  }, Object.entries(items));

export const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

/** Leaves no room, by way of the key `filler`. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // It is full to within this size.
      }
    }
  });

export const goTo = (page, view) => page.getByRole('link', { name: view, exact: true }).click();
export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

/** Waits for a screen reader to be told this. */
export const announced = (page, hasText) =>
  page.getByRole('status').or(page.getByRole('alert')).filter({ hasText }).waitFor();

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE });

export const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

export async function tabTo(page, name) {
  for (let presses = 0; presses < 40; presses++) {
    if (name.test(await focused(page))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${name}`);
}

export async function openFile(page, name, content) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open').click();
  await (await choosing).setFiles({
    name,
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });
}

export async function savedFile(page, name = 'Save') {
  const downloading = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await downloading).path(), 'utf8');
}

export async function sharedLink(page) {
  await button(page, 'Share').click();
  await eventually(() => page.getByLabel('Link').inputValue()).toContain('/shared/');
  const link = await page.getByLabel('Link').inputValue();
  await button(page, 'Close').click();
  return link;
}

/** Whether all of it can be seen without scrolling. */
export const isInView = (locator) =>
  locator.evaluate((element) =>
    new Promise((resolve) => {
      new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio > 0.98)).observe(
        element,
      );
    })
  );

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    // Preloading fetches the style sheets again, which a page opened as a file may not do.
    const { violations } = await window.axe.run({ preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}
