import axe from 'axe-core';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test as anyTest } from 'vitest';
import { browserPath } from './find-browser.js';

export const test = anyTest.skipIf(!browserPath);
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const PATIENCE = 30_000;
let browser, server;

beforeAll(async () => {
  if (!browserPath) return;
  server = await preview({
    root: join(import.meta.dirname, '..'),
    base: '/any/folder/',
    appType: 'mpa',
    preview: { port: 0 },
    logLevel: 'silent',
  });
  browser = await chromium.launch({ executablePath: browserPath, args: ['--disable-quic'] });
}, PATIENCE);

afterAll(async () => {
  await browser?.close();
  await server?.close();
}, PATIENCE);

/** Opens the built page as a new visitor. Any console error or outside request fails the test. */
export async function open(address, { before = undefined, ...options } = {}) {
  const [home] = server.resolvedUrls.local;
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (request) => request.url().startsWith(home) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await before?.(page);
  await page.goto(new URL(address, home).href);
  await page.getByRole('heading', { level: 1 }).waitFor();
  return page;
}

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

/** Waits for a screen reader to be told this. */
export const announced = (page, hasText) => page.getByRole('status').filter({ hasText }).waitFor();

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

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const { violations } = await window.axe.run();
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}
