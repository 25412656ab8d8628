import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { accessibilityFaults, button, DIST, heading, open, PHONE, test } from './browser.js';

const VIEWS = [
  ['slide/30', '.knob'],
  ['slide/circuits/26', '.knob'],
  ['slide/edit', '.notice.hint'],
  ['fish', '.tile.target'],
  ['explorer', '.view:has(.arrow.answer) .cm-editor'],
  ['capture', '.report'],
  ['capture/route', '.timeline'],
];

test.each(VIEWS)('%s has no accessibility fault, and fits a phone', async (view, sign) => {
  for (const options of [{ colorScheme: 'light' }, { ...PHONE, colorScheme: 'dark' }]) {
    const page = await open(`#/${view}`, options);
    await page.locator(sign).first().waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      page.viewportSize().width,
    );
  }
});

test.each([
  ['Levels', ''],
  ['Share', ''],
  ['New', '#/fish'],
  ['Recent', '#/fish'],
  ['Paste', '#/capture/route'],
])('the %s dialog has no accessibility fault', async (name, view) => {
  const page = await open(view);
  await button(page, name).click();
  await page.getByRole('dialog').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

async function gzippedBytes(urls) {
  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return bytes;
}

test.each([
  ['slide/30', '.knob'],
  ['fish', '.tile.target'],
  // This has its worker by then.
  ['explorer', '.arrow.answer'],
  ['capture', '.report'],
  ['capture/route', '.timeline'],
])('%s works after a first load of under 100 kB, gzipped', async (view, sign) => {
  const urls = new Set();
  const page = await open(`#/${view}`, {
    before: async (page) => {
      // The editor comes later, so the view must do without it meanwhile.
      await page.route(/editor-/, () => undefined);
      page.context().on('response', (response) => urls.add(response.url()));
    },
  });
  await page.locator(sign).first().waitFor();
  const bytes = await gzippedBytes(urls);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(100_000);
});

test('the engine follows when it is first needed, in under 300 kB, gzipped', async () => {
  const page = await open('#/fish');
  await page.locator('.tile.target').first().waitFor();
  const urls = new Set();
  page.context().on('response', (response) => urls.add(response.url()));
  await button(page, 'Hint').click();
  await page.locator('.above .rank').first().waitFor();
  const bytes = await gzippedBytes(urls);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(300_000);
});

test('each view has its address, and Back finds it as it was left', async () => {
  const page = await open('');
  await heading(page, 'Level 1');
  await page.getByRole('link', { name: 'Capture' }).click();
  await page.fill('#player-speed', '77');
  await page.getByRole('link', { name: 'Explorer' }).click();
  await heading(page, 'explorer');
  await page.goBack();
  expect(await page.inputValue('#player-speed')).toBe('77');
  await page.goBack();
  await heading(page, 'Level 1');
  await page.goto(page.url().replace('slide/1', 'nowhere'));
  await heading(page, 'No such page');
});

test('the build has its licences, one decoder and no source map', () => {
  const licenses = readFileSync(`${DIST}/licenses.txt`, 'utf8');
  for (const name of ['comlink', 'csv-parse', 'flatbush', 'workbox-core', 'workbox-precaching']) {
    expect(licenses).toContain(`---\n\n${name} `);
  }
  expect(readdirSync(DIST, { recursive: true }).filter((name) => /decoder|\.map$/.test(name)))
    .toEqual([expect.stringMatching(/decoder-worker.*js$/)]);
});
