import { parseChaseFile, parseChaseLink } from '@proj/capture/sharing';
import { parseGameLink, parseInputLink } from '@proj/fish-referee/links';
import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import {
  announced,
  button,
  eventually,
  open,
  openFile,
  savedFile,
  sharedLink,
  test,
} from './browser.js';
import { EVEN, paste, recordOf, startedGame, tile, turn, typed, XBOARD } from './views.js';

test("a game's link and file hold the same record, and a friend plays on from it", async () => {
  const page = await startedGame(['0,0', '1,1']);
  const link = await sharedLink(page);
  expect(parseGameLink(link).value).toEqual(JSON.parse(await savedFile(page)));

  const friend = await open(link);
  await turn(friend, '2 of 2');
  await tile(friend, '2,2').click();
  await friend.reload();
  await turn(friend, '3 of 3');
});

test("an input's link and file hold its text, and the link does not cost the friend's own", async () => {
  const page = await open('#/explorer');
  await paste(page, XBOARD);
  const link = await sharedLink(page);
  expect([parseInputLink(link).value, await savedFile(page)]).toEqual([XBOARD, XBOARD]);

  const friend = await open('#/explorer');
  await paste(friend, '[1, mine');
  await friend.goto(link);
  await eventually(() => typed(friend)).toBe(XBOARD);
  await button(friend, 'Bring it back').click();
  expect(await typed(friend)).toBe('[1, mine');
});

test("a chase's link and file open again, and a wrong chase has neither", async () => {
  const page = await open('#/capture');
  await page.fill('#player-id', '1111');
  await button(page, 'Save').click();
  await announced(page, `cannot be saved yet: the player's "id": expected`);
  await page.fill('#player-id', '11112222');
  const [link, file] = [await sharedLink(page), await savedFile(page)];
  expect(parseChaseLink(link)).toEqual(parseChaseFile(JSON.parse(file)));

  const friend = await open(link);
  await eventually(() => friend.inputValue('#player-id')).toBe('11112222');
  await openFile(friend, 'a.json', Buffer.from(`\ufeff${file.replace('2222', '3333')}`, 'utf16le'));
  await eventually(() => friend.inputValue('#player-id')).toBe('11113333');
});

test('a link that would be too long says so, and offers the file', async () => {
  const page = await open('#/explorer');
  const noise = createHash('shake256', { outputLength: 30_000 }).digest('base64');
  await paste(page, noise);
  await button(page, 'Share').click();
  await announced(page, 'too long for browsers');
  expect(await savedFile(page, 'Save the file')).toBe(noise);
});

test('a fault in a record is named in words', async () => {
  const page = await open('#/fish');
  const events = [{ kind: 'place', color: 'red', position: [9, 9] }];
  await openFile(page, 'a.json', recordOf(['a', 'b'], EVEN, events));
  await announced(page, 'a.json does not open: turn 1: [9,9] is');
});

test.each(['fish', 'explorer', 'capture'])('a bad link to %s says why', async (view) => {
  const page = await open(`#/${view}/shared/1/4`);
  await announced(page, 'This link does not open: the link is damaged or cut short.');
  await page.goto(page.url().replace('/1/', '/2/'));
  await announced(page, 'made by a newer version');
});
