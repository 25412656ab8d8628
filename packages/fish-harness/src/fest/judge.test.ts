import { expect, test } from 'vitest';
import { judgePairs } from '../fest.js';

const ice = (rows, columns) => Array(rows).fill(Array(columns).fill(1));
const player = (color, ...places) => ({ color, score: 0, places });
const state = { players: [player('red', [0, 0]), player('white', [0, 1])], board: ice(4, 2) };
const move = { state, from: [0, 0], to: [2, 0] };
const REPLY = [[0, 1], [1, 0]];
const game = (depth, row = 3) => ({ row, column: 3, fish: 1, players: [['a', 1], ['b', depth]] });
const crowd = (count) => ({
  players: [
    player('red', ...[0, 1, 2, 3, 4].slice(0, count).map((row) => [row, 0])),
    player('white'),
  ],
  board: ice(5, 1),
});

const textOf = (file) => typeof file === 'string' || file?.unreadable ? file : JSON.stringify(file);
const pair = (input, output, file = 'a/1', team = 'a') => ({
  team,
  file,
  input: textOf(input),
  output: textOf(output),
});

test.each([
  ['xtree', move, undefined, 'unpaired', 'no -out.json'],
  ['xtree', undefined, undefined, 'unpaired', 'neither file'],
  ['xtree', undefined, '{', 'unpaired', 'no -in.json'],
  ['xtree', '{"state": 1,}', false, 'malformed', '-in.json file: line 1, column'],
  ['xtree', '', false, 'malformed', 'empty'],
  ['xtree', `${textOf(move)}\n${textOf(move)}`, REPLY, 'malformed', 'a second JSON value'],
  ['xtree', { unreadable: 'it is a picture' }, false, 'malformed', 'it is a picture'],
  ['xtree', { ...move, to: [0, 1] }, 'False', 'malformed', '-out.json file: line 1'],
  ['xtree', { state, from: [0, 0] }, false, 'malformed', 'to: expected a position'],
  ['xtree', [1, state], false, 'malformed', 'an input of xstrategy, not of xtree'],
  ['xstate', { ...state, players: [player('green')] }, false, 'malformed', 'red, white'],
  ['xtree', { ...move, to: [0, 1] }, false, 'invalid', 'to: '],
  ['xboard', { position: [9, 0], board: ice(6, 6) }, 0, 'invalid', 'position: '],
  ['xboard', { position: [0, 0], board: [[6]] }, 0, 'invalid', 'board[0][0]'],
  ['xstate', { ...state, players: Array(5).fill(player('red')) }, false, 'invalid', '5 players'],
  ['xref', game(1, 1), [], 'invalid', 'need 8 tiles'],
  ['xboard', { position: [0, 0], board: ice(13, 2) }, -1, 'past-course-limits', '26 tiles'],
  ['xstrategy', [3, state], false, 'past-course-limits', 'the depth is 3'],
  ['xstrategy', [65, state], false, 'past-course-limits', 'the limit of 64'],
  ['xref', game(3), [], 'past-course-limits', 'the depth is 3'],
  ['xref', game(1, 9), [], 'past-course-limits', '27 tiles'],
  ['xstate', crowd(5), false, 'past-course-limits', 'red has 5 penguins'],
  ['xstate', { ...state, rules: 'classic' }, false, 'past-course-limits', 'classic'],
  ['xtree', move, false, 'wrong-output', 'the answer is [[0,1],[1,0]], not false'],
  ['xstate', state, state, 'wrong-output', 'at players[0].color the answer has "white", not "red"'],
])('%s: %j with %j is %s', async (harness, input, output, status, reason) => {
  expect(await judgePairs(harness, [pair(input, output)]))
    .toMatchObject([{ team: 'a', file: 'a/1', status, reason: expect.stringContaining(reason) }]);
});

test.each([
  ['xtree', move, REPLY],
  ['xboard', { position: [0, 0], board: ice(1, 25) }, 0],
  ['xstate', crowd(4), false],
  ['xstrategy', [2, { players: [], board: [] }], false],
])('%s: %j is valid', async (harness, input, output) => {
  expect(await judgePairs(harness, [pair(input, output)]))
    .toMatchObject([{ status: 'valid', explanation: { answer: output } }]);
});

test('the limits can be lifted, and then a search that is stopped is past them', async () => {
  const deep = { ...state, board: ice(8, 8) };
  const pairs = [pair([1, deep], [[0, 0], [1, 0]]), pair([64, deep], false, 'a/2')];
  let searches = 0;
  const startTimer = () => {
    const isLate = ++searches > 1;
    return () => isLate;
  };
  expect(await judgePairs('xstrategy', pairs, { courseLimits: false, startTimer })).toMatchObject([
    { status: 'valid' },
    { status: 'past-course-limits', reason: expect.stringContaining('takes too long') },
  ]);
});

test('a duplicate is the same value, from the same team, with nothing else wrong', async () => {
  const judged = await judgePairs('xtree', [
    pair(move, REPLY),
    pair(JSON.stringify({ to: move.to, from: move.from, state }, null, 2), REPLY, 'a/2'),
    pair(move, false, 'a/3'),
    pair(move, REPLY, 'b/1', 'b'),
  ]);
  expect(judged.map(({ status }) => status))
    .toEqual(['valid', 'duplicate', 'wrong-output', 'valid']);
  expect(judged[1].reason).toContain('a/1');
});

test('programs get a messy pair as if it had been saved cleanly', async () => {
  const clean = JSON.stringify(move, null, 2);
  const messy = `\ufeff${clean.replaceAll('\n', '\r\n').replace('"red"', '"Red"')}`;
  expect(await judgePairs('xtree', [pair(messy, `\ufeff${textOf(REPLY)}\r\n`)]))
    .toMatchObject([{ status: 'valid', input: clean }]);
});
