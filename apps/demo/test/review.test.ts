import { formatRecord, playGame } from '@proj/fish-referee';
import { greedyStrategy, randomStrategy } from '@proj/fish-strategy';
import { findMistakes, reviewGame } from '@proj/fish-strategy/engine';
import { expect } from 'vitest';
import {
  accessibilityFaults,
  announced,
  button,
  eventually,
  open,
  sharedLink,
  test,
} from './browser.js';
import { openRecord, tile, turn } from './views.js';

const { record } = await playGame([randomStrategy({ seed: 1 }), greedyStrategy()], {
  board: Array(5).fill([1, 2, 3, 4]),
});
const last = record.events.length;
const turns = [...reviewGame(record, { nodes: 30_000 })];

const review = (page) => page.getByRole('region', { name: 'Review' });
const listed = (page) => review(page).locator('li b').allTextContents();
const worstOf = (color) =>
  findMistakes(turns, color).slice(0, 3).map(({ turn }) => `Turn ${turn}:`);

async function choose(page, choice) {
  for (const at of Array.isArray(choice[0]) ? choice : [choice]) {
    await tile(page, at.join()).click();
  }
}

test("the review is of the person's seat, with the library's mistakes, and the others are a press away", async () => {
  const page = await openRecord(formatRecord({ ...record, players: ['random', 'person'] }));
  expect(worstOf('white')).not.toEqual([]);
  await eventually(() => listed(page)).toEqual(worstOf('white'));
  await button(review(page), 'Red').click();
  await eventually(() => listed(page)).toEqual(worstOf('red'));
  expect(await accessibilityFaults(page)).toEqual([]);

  const graph = review(page).getByRole('img');
  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: width * 5 / last, y: 20 } });
  await turn(page, `5 of ${last}`);
});

test('a mistake is marked as wrong, a new try is judged, and a computer answers it', async () => {
  const page = await openRecord(formatRecord({ ...record, players: ['ann', 'bo'] }));
  const [{ turn: number, played, best, loss }] = findMistakes(turns, 'red');
  const mistake = review(page).getByRole('listitem').first();
  await button(mistake, 'Show').click();
  await turn(page, `${number - 1} of ${last}`);
  await announced(page, 'Better was');
  await button(mistake, 'Try again').click();
  await announced(page, 'kept under Recent');
  await announced(page, 'Find something better.');
  expect(await review(page).count()).toBe(0);
  expect(await page.locator('.tile.wrong').getAttribute('data-at')).toBe(
    played.flat().slice(-2).join(),
  );
  expect(await page.locator('.tile.noted').count()).toBe(0);

  await choose(page, played);
  await announced(page, 'the same choice as before');
  await button(page, 'Once more').click();
  await choose(page, best);
  await announced(page, new RegExp(`better than before, by (about )?${Math.round(loss)} fish`));
  await turn(page, `${number + 1} of ${number + 1}`);
});

test('a sent game says how to go on, from an earlier turn too, and a reload does not pause it', async () => {
  const sent = { ...record, players: ['person', 'greedy'], events: record.events.slice(0, 2) };
  const page = await openRecord(formatRecord(sent));
  await button(page, 'Step back').click();
  await button(page, 'Go to the last turn').click();
  await announced(page, 'Paused until red plays: place a penguin');
  await page.locator('.tile.target').first().click();
  await turn(page, '4 of 4');
  await page.reload();
  await announced(page, 'Red: place a penguin');
});

test('a game that was sent under way opens paused, and keeps its review after a reload', async () => {
  const sent = { ...record, players: ['random', 'greedy'], events: record.events.slice(0, 10) };
  const friend = await open(await sharedLink(await openRecord(formatRecord(sent))));
  await announced(friend, 'Paused');
  await friend.reload();
  await review(friend).getByRole('listitem').first().waitFor();
  await turn(friend, '10 of 10');
  await button(friend, 'Play on').click();
  await announced(friend, /wins? with/);
});
