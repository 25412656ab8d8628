import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (...names) =>
  names
    .flatMap((name) =>
      (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))
    )
    .find((path) => existsSync(path));

export const browserPath = process.env.CHROME_PATH
  || onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe');
export const firefoxPath = process.env.FIREFOX_PATH
  || onPath('firefox-esr', 'firefox', 'firefox.exe');

/** Run once by vitest, before any test. */
export function setup() {
  const missing = [
    !browserPath && 'in Chromium: no Chromium or Chrome is on PATH, and CHROME_PATH is not set',
    !firefoxPath && 'in Firefox: no Firefox is on PATH, and FIREFOX_PATH is not set',
  ].filter(Boolean);
  if (process.env.REQUIRE_BROWSER && missing.length > 0) {
    throw new Error(`The browser tests cannot run ${missing[0]}.`);
  }
  return () => missing.forEach((cause) => console.warn(`SKIPPED the page's tests ${cause}.`));
}
