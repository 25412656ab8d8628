import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect } from 'vitest';
import { open, test } from './browser.js';

test("the script in the library's README is a playable page", async () => {
  const readme = readFileSync('packages/slide-geometry/README.md', 'utf8');
  const [, script] = /^```js\n(.*?)^```$/ms.exec(readme);
  const input = join(import.meta.dirname, 'readme.js');
  const { output: [{ code }] } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [{
      name: 'readme',
      resolveId: (id) => id === input ? id : null,
      load: (id) => id === input ? script : null,
    }],
    build: { write: false, rollupOptions: { input } },
  });
  const page = await (await open('#/slide/1')).context().newPage();
  await page.addStyleTag({ content: '.button circle { fill: teal }' });
  await page.addScriptTag({ content: code, type: 'module' });

  // The picture is replaced at every frame, so no element lasts long enough for a locator's click.
  const press = async (selector) => {
    const centre = await page.waitForFunction((selector) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    }, selector);
    await page.mouse.click(...await centre.jsonValue());
  };
  await press('[data-id=j1]');
  await press('[data-id=A]');
  await page.waitForFunction(() => !document.querySelector('.rod'));
  await press('.paper');
  await page.waitForFunction(() =>
    document.querySelector('svg title').textContent.includes('Left or right')
  );
  expect(await page.evaluate(() => getComputedStyle(document.querySelector('.button circle')).fill))
    .toBe('rgb(0, 128, 128)');
});
