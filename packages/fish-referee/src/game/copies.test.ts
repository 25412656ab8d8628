import { classicBoard } from '@proj/fish-core';
import { randomStrategy } from '@proj/fish-strategy';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, BOARD, honest, refuse, spy } from '../../test/players.js';
import { playGame, replay } from '../index.js';

const partsOf = (value) =>
  typeof value === 'object' ? [value, ...Object.values(value).flatMap(partsOf)] : [];

test('what is handed out is plain data that stays as it was, and no two share a part', async () => {
  const [calls, notices] = [[], []];
  const keeper = {
    place: (state) => (calls.push({ state }), honest.place(state)),
    move: (state, moves) => (calls.push({ state, moves }), honest.move(state)),
  };
  const keep = (notice) => notices.push(notice);
  const result = await playGame([keeper, keeper, keeper], {
    board: BOARD,
    observers: [keep, (notice) => keep(notice)],
  });

  const { events } = result.record;
  const states = [...replay(result.record)].map(({ state }) => state);
  expect(structuredClone(calls).map(({ state }) => state)).toStrictEqual(
    states.filter((_, index) => ['place', 'move'].includes(events[index]?.kind)),
  );
  expect(notices.slice(0, -2).map(({ state }) => state)).toStrictEqual(
    states.flatMap((state) => [state, state]),
  );
  const parts = partsOf([calls, notices, result]);
  expect(new Set(parts).size).toBe(parts.length);
  expect(parts.filter(Object.isFrozen)).toEqual([]);
});

test('with reused boards, players see what they would have seen, in a resumed game too', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.array(fc.nat(25), { minLength: 2, maxLength: 4 }),
      fc.constantFrom(undefined, 'classic'),
      fc.nat(20),
      async (seed, lifetimes, rules, played) => {
        const play = async (options) => {
          const { place, move } = randomStrategy({ seed });
          const players = lifetimes.map((life) => spy({ place, move: after(life, move, refuse) }));
          return { ...await playGame(players, options), seen: players.map(({ calls }) => calls) };
        };
        const { record } = await play({ board: classicBoard(seed), rules });
        const begun = { ...record, events: record.events.slice(0, played) };
        expect(await play({ record: begun, reuseBoards: true })).toEqual(
          await play({ record: begun }),
        );
      },
    ),
    { numRuns: 15 },
  ));

test('each player has one reused board, and no other player has it', async () => {
  const boards = [new Set(), new Set()];
  const players = boards.map((seen) => ({
    ...honest,
    move: (state) => (seen.add(state.board), honest.move(state)),
  }));
  await playGame(players, { board: BOARD, reuseBoards: true });
  expect(boards.map(({ size }) => size)).toEqual([1, 1]);
  const parts = partsOf(boards.map((seen) => [...seen]));
  expect(new Set(parts).size).toBe(parts.length);
});

test.each([
  ['empties', (part) => Object.keys(part).forEach((key) => Reflect.deleteProperty(part, key))],
  ['freezes', Object.freeze],
  ['puts a setter on', (part) => Reflect.defineProperty(part, 0, { set: refuse })],
])('a player that %s all it is handed cannot change a game with reused boards', async (_, harm) => {
  const expected = await playGame([honest, honest], { board: BOARD });
  const replies = expected.record.events
    .filter(({ color, kind }) => color === 'red' && kind !== 'skip')
    .map(({ position, move }) => position ?? move);
  const reply = (...handed) => {
    for (const part of partsOf(handed.slice(0, -1))) harm(part);
    return replies.shift();
  };
  const players = [{ place: reply, move: reply }, honest];
  expect(await playGame(players, { board: BOARD, reuseBoards: true })).toEqual(expected);
});
