import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { folderWith, run, watch } from '../../cli/test/commands.js';
import {
  accessibilityFaults,
  button,
  eventually,
  PHONE,
  test,
  visit,
} from '../../demo/test/browser.js';

const MARKUP = "</script><b>$&'";
const LEAGUE = [
  'league',
  `${MARKUP}=greedy`,
  'random',
  '--rows',
  '4',
  '--columns',
  '4',
  '--games',
  '2',
];
const namesIn = (page) =>
  page.getByRole('table', { name: 'Standings' }).getByRole('rowheader').allTextContents();

test('a report opens from a file, keeps names as text, and replays a game to its end', async () => {
  const folder = folderWith({});
  run('penguins', [...LEAGUE, 'standard:1', '--out', folder, '--records', folder]);
  const page = await visit(pathToFileURL(join(folder, 'index.html')).href, PHONE);
  expect((await namesIn(page)).sort()).toEqual([MARKUP, 'random', 'standard:1']);

  await page.getByLabel('Games of').selectOption('random');
  await page.getByLabel('Against').selectOption('standard:1');
  expect(await page.getByRole('link').count()).toBe(2);
  await page.getByRole('link').last().click();
  const game = page.getByRole('region', { name: 'Game 4' });
  const { events } = JSON.parse(readFileSync(join(folder, 'game-4.json'), 'utf8'));
  await game.getByText(`Turn 0 of ${events.length}`).waitFor();
  await button(game, 'Play').click();
  await game.locator('.piece').nth(1).waitFor();
  await game.getByRole('slider').press('End');
  await eventually(() => game.locator('.seats strong').allTextContents())
    .toEqual(await page.getByRole('link').last().locator('strong').allTextContents());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('on a projector the standings keep their names whole, and stay inside their card', async () => {
  const folder = folderWith({});
  const teams = [1, 2, 3, 4].map((number) => `team-penguin-0${number}=random`);
  run('penguins', [...LEAGUE, ...teams, '--out', folder]);
  const page = await visit(pathToFileURL(join(folder, 'index.html')).href);
  for (const [width, height] of [[1280, 720], [1024, 768]]) {
    await page.setViewportSize({ width, height });
    const overflowing = await page.locator('html, .card:has(.standings), .standings .name')
      .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth));
    expect(overflowing).toEqual(Array(9).fill(false));
  }
});

test('a watched league shows a game in progress, and keeps the final standings', async () => {
  const gate = join(folderWith({}), 'gate');
  // It sends its name, and then nothing until the gate is there.
  const late = `late=cmd:echo '"a"'; until test -e ${gate}; do sleep 0.1; done`;
  const league = watch('penguins', [
    ...LEAGUE,
    late,
    '--allow',
    dirname(gate),
    '--watch',
    '--jobs',
    '1',
    '--time-limit',
    '100',
  ]);
  const [home] = await league.told(/http:\S+/);
  const page = await visit(home);
  await page.getByText('2 of 6 games').waitFor();
  await page.getByRole('region', { name: 'Game 3' }).getByText('live').waitFor();
  // If the page opened while they were played, the third game took the screen of either.
  const finished = page.getByRole('region', { name: /^Game [12]/ }).filter({ hasText: 'replay' });
  await finished.locator('.piece').first().waitFor();

  writeFileSync(gate, '');
  expect((await league.ended).status).toBe(0);
  await page.getByText('Final standings after 6 games').waitFor();
  expect((await namesIn(page)).at(-1)).toBe('late');
});

test('a watched server shows the sign-up, the games and the winner', async () => {
  const server = watch('xserver', ['0', '--watch', '--max-players', '5', '--time-limit', '60']);
  const [home] = await server.told(/http:\S+/);
  const [, port] = await server.told(/listening on 127\.0\.0\.1:(\d+)/);
  const page = await visit(home);
  await page.getByText('Players are signing up').waitFor();
  watch('xclients', ['5', port]);
  expect((await server.ended).stdout).toMatch(/^\[\d,0\]\n$/);
  await page.getByRole('cell', { name: 'won' }).first().waitFor();
  await page.getByRole('region', { name: 'Round 2, game 1' }).locator('.piece').first().waitFor();
  expect(await namesIn(page)).toHaveLength(5);
});
