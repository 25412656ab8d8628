import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { announced, button, DIST, goTo, heading, open, openFile, serve, test } from './browser.js';
import { answers, editor, paste, turn, typed, XBOARD } from './views.js';

const FAILED_REQUEST = /Failed to load resource|fetching the script/;
const UTF_16 = Buffer.from(`\ufeff${XBOARD}`, 'utf16le');

async function visit(folder, address) {
  const server = await serve(folder);
  onTestFinished(() => server.close());
  const page = await open(address, { server, serviceWorkers: 'allow', expected: FAILED_REQUEST });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, server };
}

test('after one visit the page can be installed, and every view works with no server', async () => {
  const { page, server } = await visit(DIST, '#/capture');
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect(JSON.parse((await devtools.send('Page.getAppManifest')).data).display).toBe('standalone');
  await server.close();

  await goTo(page, 'Fish');
  await page.locator('.tile.target').first().click();
  await turn(page, '2 of 2');
  await page.goto(page.url().replace('#/fish', '?from=chat#/slide/51'));
  await heading(page, 'Endless 1');
  await button(page, 'Hint').click();
  await announced(page, 'Hint: ');
  await goTo(page, 'Explorer');
  await openFile(page, 'in.json', XBOARD);
  await answers(page, '2');
  expect(await typed(page)).toBe(XBOARD);
});

test('a file that is not UTF-8 opens with no server, even the first', async () => {
  const { page, server } = await visit(DIST, '#/explorer');
  await server.close();
  await page.reload();
  await openFile(page, 'in.json', UTF_16);
  await answers(page, '2');
});

test('a new version is offered even after a failed download, and then finds the work as it was', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(DIST, folder, { recursive: true });
  const change = (name, old, next) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(old, next));
  const { page } = await visit(folder, '#/explorer');
  await paste(page, XBOARD);

  change('index.html', 'lang="en"', 'lang="en-GB"');
  change('sw.js', /(index\.html",revision:")\w+/, '$1next');
  const outcomeOfDownload = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      document.dispatchEvent(new Event('visibilitychange'));
      return new Promise((resolve) => {
        registration.addEventListener('updatefound', () => {
          registration.installing.onstatechange = ({ target }) => resolve(target.state);
        });
      });
    });
  renameSync(join(folder, 'index.html'), join(folder, 'away'));
  expect(await outcomeOfDownload()).toBe('redundant');
  renameSync(join(folder, 'away'), join(folder, 'index.html'));
  expect(await outcomeOfDownload()).toBe('installed');
  await announced(page, 'A new version');
  expect(await page.getAttribute('html', 'lang')).toBe('en');
  await button(page, 'Update').click();
  await page.locator('html[lang="en-GB"]').waitFor();
  expect(await typed(page)).toBe(XBOARD);
});

const press = (name) => (page) => button(page, name).click();
const told = (text) => (page) => announced(page, text);

test.each([
  [
    'the computer',
    ['#/fish', /worker-/, (page) => page.locator('.tile.target').first().click()],
    ['White cannot play', told(/White placed .* Red: place/)],
  ],
  ['a Fish hint', ['#/fish', /worker-/, press('Hint')], ['no advice', told('Hint: [')]],
  ['a slide hint', ['#/slide/1', /worker-/, press('Hint')], ['no hint', told('press button B')]],
  ['Endless', ['#/slide/51', /worker-/], ['not open', (page) => heading(page, 'Endless 1')]],
  ['an answer', ['#/explorer', /worker-/], ['no answer', told('The answer is')]],
  ['the editor', ['#/explorer', /editor-/], ['no editor', (page) => editor(page).waitFor()]],
  [
    'a file',
    ['#/explorer', /decoder-/, (page) => openFile(page, 'in.json', UTF_16)],
    ['in.json does not open', (page) => answers(page, '2')],
  ],
  ['a view', ['#/capture', /view-.*js/], ['This view', (page) => heading(page, 'chase')]],
])('if %s fails to load, the page says so and a retry works', async (_, trial, outcome) => {
  const [[address, script, act], [message, recovery]] = [trial, outcome];
  const page = await open(address, {
    before: (page) => page.context().route(script, (route) => route.abort()),
    expected: FAILED_REQUEST,
  });
  await act?.(page);
  await announced(page, new RegExp(`${message}.* did not load`));
  await page.context().unroute(script);
  await button(page, 'Try again').click();
  await recovery(page);
});

test('opened as a file, the page says how to serve it', async () => {
  const page = await open('', { expected: /file:|Failed to load resource/ });
  expect(await page.getByText('has not started').count()).toBe(0);
  await page.goto(pathToFileURL(join(DIST, 'index.html')).href);
  await page.getByText('npm run demo').waitFor();
});
