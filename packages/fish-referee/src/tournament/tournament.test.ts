import { uniformBoard } from '@proj/fish-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, BOARD, FULL_BOARD, honest, never, refuse, spy } from '../../test/players.js';
import { playTournament } from '../index.js';
import { seat } from './seating.js';

const upTo = (length) => Array.from({ length }, (_, index) => index);
const spies = (count, methods = {}) => upTo(count).map((index) => spy(methods[index]));
const endings = (players) =>
  players.map(({ calls }) => calls.find(([name]) => name === 'end')?.[1]);

test('players sit in fours, in order, and never alone', () => {
  const sizes = (count) => seat(upTo(count)).map(({ length }) => length).join('+');
  expect([2, 4, 5, 6, 7, 8, 9, 13].map(sizes)).toEqual([
    '2',
    '4',
    '3+2',
    '4+2',
    '4+3',
    '4+4',
    '4+3+2',
    '4+4+3+2',
  ]);
  expect(seat(upTo(13)).flat()).toEqual(upTo(13));
});

test('winners go on, and all who behaved hear the end once', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom('', '', '', '', 'start', 'playingAs', 'place'), { maxLength: 14 }),
      async (flaws) => {
        const players = flaws.map((method) => spy({ [method]: refuse }));
        const notices = [];
        const result = await playTournament(players, {
          board: BOARD,
          observers: [(notice) => notices.push(notice)],
        });
        let left = upTo(flaws.length).filter((index) => flaws[index] !== 'start');
        for (const { round, games } of notices.filter(({ kind }) => kind === 'round')) {
          expect(games).toEqual(seat(left));
          left = notices
            .filter((notice) => notice.kind === 'game' && notice.round === round)
            .flatMap(({ players, result }) =>
              result.winners.map((color) =>
                players[['red', 'white', 'brown', 'black'].indexOf(color)]
              )
            )
            .sort((a, b) => a - b);
        }
        const hasFailed = (index) =>
          flaws[index] === 'start' || (flaws[index] !== '' && result.rounds > 0);
        expect(result.winners).toEqual(left);
        expect(result.failed.map(({ player }) => player)).toEqual(
          upTo(flaws.length).filter(hasFailed),
        );
        expect(endings(players)).toEqual(
          flaws.map((_, index) => hasFailed(index) ? undefined : left.includes(index)),
        );
        expect(notices.at(-1)).toEqual({ kind: 'end', result });
        for (
          const { round, game, result: { record } } of notices.filter(({ kind }) => kind === 'game')
        ) {
          const steps = notices.filter((notice) =>
            notice.step && notice.round === round && notice.game === game
          );
          expect(steps.map(({ step }) => step)).toMatchObject([
            { kind: 'start' },
            ...record.events,
          ]);
        }
      },
    ),
  ));

test.each([[8, 2], [4, 1], [1, 0]])(
  '%i players who always tie play %i rounds',
  async (count, rounds) => {
    const board = () => FULL_BOARD;
    expect(await playTournament(spies(count), { board })).toEqual({
      status: 'finished',
      winners: upTo(count),
      failed: [],
      rounds,
    });
  },
);

test('the games of a round run at once', async () => {
  let arrivals = 0;
  let release;
  const together = new Promise((resolve) => release = resolve);
  const playingAs = () => (++arrivals === 3 && release(), together);
  const { failed } = await playTournament(upTo(12).map(() => ({ ...honest, playingAs })), {
    board: BOARD,
  });
  expect(failed).toEqual([]);
});

test('whoever fails the last call has failed, and a winner that does loses', async () => {
  const players = upTo(3).map(() => spy({ end: refuse }));
  expect(await playTournament(players, { board: BOARD })).toMatchObject({
    winners: [],
    failed: upTo(3).map((player) => ({ player, reason: 'error' })),
  });
});

test('a board too small for a game of three is refused before any call', async () => {
  const players = spies(8);
  await expect(playTournament(players, { board: FULL_BOARD })).rejects.toThrow('need 9 tiles');
  expect(players.flatMap(({ calls }) => calls)).toEqual([]);
});

test('the end is announced even after an error, as when a later board is too small', async () => {
  const [players, notices] = [spies(8), []];
  const board = after(2, () => BOARD, () => uniformBoard({ rows: 1, columns: 1, fish: 1 }));
  await expect(playTournament(players, { board, observers: [(notice) => notices.push(notice)] }))
    .rejects.toThrow('the board has 1');
  expect(endings(players)).toEqual(Array(8).fill(false));
  expect(notices.at(-1)).toMatchObject({ kind: 'end', result: { status: 'unfinished' } });
});

test('an abort ends it at once, with no winner', async () => {
  const stop = new AbortController();
  const players = spies(6, { 5: { move: () => (stop.abort(), never()), end: never } });
  const result = await playTournament(players, { board: BOARD, signal: stop.signal });
  expect(result).toEqual({ status: 'unfinished', winners: [], failed: [], rounds: 1 });
  expect(endings(players)).toEqual(Array(6).fill(false));
});
