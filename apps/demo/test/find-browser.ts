import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

export const browserPath = process.env.CHROME_PATH || NAMES
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

/** Run once by vitest, before any test. */
export function setup() {
  if (browserPath) return undefined;
  const cause = 'no Chromium or Chrome is on PATH, and CHROME_PATH is not set';
  if (process.env.REQUIRE_BROWSER) throw new Error(`The browser tests cannot run: ${cause}.`);
  return () => console.warn(`SKIPPED the browser tests of the demo page: ${cause}.`);
}
