import {
  applyMove,
  classicBoard,
  COLORS,
  FishError,
  legalMoves,
  randomBoard,
  uniformBoard,
} from '@proj/fish-core';
import { randomStrategy } from '@proj/fish-strategy';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { after, BOARD, honest, never, refuse, spy, stopClock } from '../../test/players.js';
import { Forfeit, formatRecord, parseRecord, playGame, replay, resultOf } from '../index.js';

afterEach(() => void vi.useRealTimers());

const colorsOf = (events) => events.map(({ kind, color }) => `${color} ${kind}`);

test('players learn the colours, place in turn, and hear the moves that they missed', async () => {
  const players = [spy(), spy(), spy()];
  const { record: { events }, status } = await playGame(players, { board: BOARD });
  const { calls } = players[1];
  expect(status).toBe('finished');
  expect(calls.slice(0, 2)).toEqual([['playingAs', 'white'], ['playingWith', ['red', 'brown']]]);
  expect(calls.slice(2, 6).map(([name]) => name)).toEqual(['place', 'place', 'place', 'move']);
  expect(calls.slice(2).every(([, state]) => state.players[0].color === 'white')).toBe(true);
  expect([calls[5][2], calls[6][2]]).toEqual([[], [events[11].move, events[12].move]]);
});

test('the moves that a player hears lead from its last state to this one, or there are none', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.integer({ min: 2, max: 4 }),
      fc.nat(20),
      async (seed, count, life) => {
        const players = Array.from({ length: count }, () => spy());
        players[0] = spy({ move: after(life, honest.move, refuse) });
        const { record } = await playGame(players, { board: classicBoard(seed) });
        players.forEach(({ calls }, seat) => {
          const turns = calls.filter(([name]) => name === 'move');
          const own = [...record.events.keys()].filter((index) =>
            record.events[index].color === COLORS[seat] && record.events[index].kind === 'move'
          );
          for (let turn = 1; turn < own.length; turn++) {
            const [[, before], [, now, heard]] = [turns[turn - 1], turns[turn]];
            const between = record.events.slice(own[turn - 1] + 1, own[turn]);
            if (between.some(({ kind }) => kind !== 'move')) {
              expect(heard).toEqual([]);
            } else expect([honest.move(before), ...heard].reduce(applyMove, before)).toEqual(now);
          }
        });
      },
    ),
    { numRuns: 20 },
  ));

test('a stuck player is skipped without a call', async () => {
  const players = [spy(), spy()];
  const board = [
    [1, 1, 1, 1],
    [0, 0, 0, 0],
    [1, 1, 1, 1],
    [0, 0, 0, 0],
    [0, 1, 0, 0],
    [0, 0, 0, 0],
    [0, 1],
  ];
  const { record, ranking } = await playGame(players, { board });
  expect(colorsOf(record.events.slice(8, 11))).toEqual(['red skip', 'white move', 'red skip']);
  expect(players[0].calls.map(([name]) => name)).not.toContain('move');
  expect(ranking).toEqual([
    { rank: 1, color: 'white', score: 2 },
    { rank: 2, color: 'red', score: 0 },
  ]);
});

describe('elimination', () => {
  test.each([
    ['playingAs', refuse, 'error'],
    ['playingWith', never, 'timeout'],
    ['place', () => [0, 0], 'illegal-action'],
    ['place', () => 'here', 'bad-reply'],
    ['place', () => Promise.reject(Object.create(null)), 'error'],
    ['place', () => new Proxy([], { get: refuse }), 'error'],
    ['move', () => false, 'illegal-action'],
    ['move', () => [[0, 0], [4, 4]], 'illegal-action'],
    ['move', () => undefined, 'bad-reply'],
    ['move', () => Promise.reject(new Forfeit('disconnected', 'gone')), 'disconnected'],
  ])('follows a bad %s (%#), and is the last call', async (method, misbehave, reason) => {
    vi.useFakeTimers();
    const bad = spy({ [method]: misbehave });
    const playing = playGame([honest, bad, honest], { board: BOARD, timeLimit: 100 });
    await vi.runAllTimersAsync();
    const { eliminated, ranking, status } = await playing;
    expect([status, eliminated]).toMatchObject(['finished', [{ color: 'white', reason }]]);
    expect(ranking.map(({ color }) => color).sort()).toEqual(['brown', 'red']);
    expect(bad.calls.findIndex(([name]) => name === method)).toBe(bad.calls.length - 1);
  });

  test.each([never, refuse])('bars a leader from winning or drawing (%#)', async (misbehave) => {
    vi.useFakeTimers();
    const board = [[5, 1, 5, 1], [0, 0, 0, 0], [5, 1, 5, 1], [0, 0, 0, 0], [5, 0, 5, 0]];
    const leader = { ...honest, move: after(1, honest.move, misbehave) };
    const playing = playGame([leader, honest], { board, timeLimit: 100 });
    await vi.runAllTimersAsync();
    expect(await playing).toMatchObject({
      winners: ['white'],
      ranking: [{ color: 'white', score: 0 }],
    });
  });

  test('during placement does not cost the next player its turn, or change the penguins', async () => {
    const bad = { ...honest, place: after(1, honest.place, refuse) };
    const { record } = await playGame([honest, bad, honest], { board: BOARD });
    expect(colorsOf(record.events.slice(3, 9))).toEqual([
      'red place',
      'white eliminate',
      'brown place',
      'red place',
      'brown place',
      'red move',
    ]);
  });

  test('frees a stuck player, who plays on alone and is told no moves', async () => {
    const red = spy();
    const board = uniformBoard({ rows: 9, columns: 1, fish: 1 });
    const placeOn = (rows) => () => [rows.shift(), 0];
    const { record, winners } = await playGame([
      { ...red, place: placeOn([0, 1, 2, 3]) },
      { place: placeOn([4, 5, 6, 7]), move: refuse },
    ], { board });
    expect(colorsOf(record.events.slice(8, 12))).toEqual([
      'red skip',
      'white eliminate',
      'red move',
      'red move',
    ]);
    expect([winners, red.calls.find(([name]) => name === 'move')[2]]).toEqual([['red'], []]);
  });

  test('of everyone leaves no winner', async () => {
    const bad = { ...honest, move: refuse };
    expect(await playGame([bad, bad], { board: BOARD })).toMatchObject({
      status: 'finished',
      winners: [],
      ranking: [],
    });
  });
});

test('neither a player nor an observer can change the game through what it is handed', async () => {
  const wreck = (value) => {
    if (typeof value !== 'object') return;
    for (const key of Object.keys(value)) {
      wreck(value[key]);
      value[key] = 0;
    }
  };
  const vandal = (choose) => (state, moves) => {
    const choice = structuredClone(choose(state));
    wreck([state, Array.isArray(moves) ? moves : []]);
    queueMicrotask(() => setTimeout(wreck, 0, choice));
    return choice;
  };
  const player = { place: vandal(honest.place), move: vandal(honest.move) };
  const result = await playGame([player, player], { board: BOARD, observers: [wreck] });
  await new Promise((resolve) => setTimeout(resolve, 5));
  expect(result).toEqual(await playGame([honest, honest], { board: BOARD }));
});

describe('the time limit', () => {
  const replyAfter = (milliseconds) => ({
    ...honest,
    place: (state) =>
      new Promise((resolve) => setTimeout(resolve, milliseconds, honest.place(state))),
  });

  test('lets a reply just inside it count, ignores a late one, and leaves no timer', async () => {
    vi.useFakeTimers();
    const playing = playGame([replyAfter(99), replyAfter(105)], { board: BOARD, timeLimit: 100 });
    await vi.advanceTimersByTimeAsync(600);
    expect((await playing).eliminated).toMatchObject([{ color: 'white', reason: 'timeout' }]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('holds for a player that blocks the thread, and not for those who wait on it', async () => {
    const pass = stopClock();
    const block = (milliseconds) => {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
      pass(milliseconds);
    };
    const hog = { ...honest, place: (state) => (block(150), honest.place(state)) };
    // Its reply takes two turns of the event loop, as one from a socket may.
    const twoTurns = (state) => replyAfter(20).place(state).then(() => replyAfter(1).place(state));
    const patient = playGame([{ ...honest, place: twoTurns }, honest], {
      board: BOARD,
      timeLimit: 50,
    });
    await new Promise((resolve) => setTimeout(resolve, 1));
    const hogged = await playGame([hog, honest], { board: BOARD, timeLimit: 50 });
    expect(hogged.eliminated).toMatchObject([{ color: 'red', reason: 'timeout' }]);
    expect((await patient).eliminated).toEqual([]);
  });
});

describe('observers', () => {
  test('hear every step, whatever the others do', async () => {
    const [notices, thrower] = [[], vi.fn(refuse)];
    const observers = [
      thrower,
      never,
      () => Promise.reject(new Error('no')),
      (notice) => notices.push(notice),
    ];
    const result = await playGame([honest, { ...honest, move: refuse }], {
      board: BOARD,
      observers,
    });
    expect(notices).toMatchObject([{ kind: 'start' }, ...result.record.events, {
      kind: 'end',
      result,
    }]);
    expect(thrower).toHaveBeenCalledOnce();
  });

  test('are dropped once they hang for ten seconds', async () => {
    vi.useFakeTimers();
    const hanging = vi.fn(never);
    const slow = {
      ...honest,
      place: (state) => new Promise((resolve) => setTimeout(resolve, 6000, honest.place(state))),
    };
    const playing = playGame([slow, slow], { board: BOARD, observers: [hanging] });
    await vi.runAllTimersAsync();
    expect([(await playing).status, hanging.mock.calls.length]).toEqual(['finished', 2]);
  });
});

test('a timer can abort a game between players who never wait', async () => {
  const [pass, stop] = [stopClock(), new AbortController()];
  const slow = { ...honest, move: (state) => (pass(25), honest.move(state)) };
  setTimeout(() => stop.abort());
  const { status } = await playGame([slow, slow], { board: BOARD, signal: stop.signal });
  expect(status).toBe('unfinished');
});

test('an aborted game is announced, cancels the open call, and goes on from its record', async () => {
  const [stop, notices] = [new AbortController(), []];
  let signalOfCall;
  const move = after(2, honest.move, (_state, _moves, signal) => {
    signalOfCall = signal;
    queueMicrotask(() => stop.abort());
    return never();
  });
  const board = classicBoard(3);
  const options = {
    board,
    rules: 'classic',
    signal: stop.signal,
    observers: [(notice) => notices.push(notice)],
  };
  const stopped = await playGame([{ ...honest, move }, honest], options);
  expect(stopped).toMatchObject({ status: 'unfinished', winners: [], eliminated: [] });
  expect([signalOfCall.aborted, notices.at(-1).kind, stopped.record.events.length]).toEqual([
    true,
    'end',
    12,
  ]);
  expect(legalMoves(notices.at(-2).state)).not.toEqual([]);
  expect(await playGame([honest, honest], { record: stopped.record })).toEqual(
    await playGame([honest, honest], { board, rules: 'classic' }),
  );
});

test.each([
  [3, { board: uniformBoard({ rows: 4, columns: 2, fish: 1 }) }, 'need 9 tiles'],
  [1, { board: BOARD }, 'from 2 to 4'],
  [COLORS.length + 1, { board: BOARD }, 'from 2 to 4'],
  [2, { board: BOARD, timeLimit: 0 }, 'timeLimit'],
  [2, { board: [[9, 1, 1, 1], [1, 1, 1, 1]] }, 'board[0][0]'],
])('%i players with bad options are refused before any call', async (count, options, message) => {
  const player = spy();
  const playing = playGame(Array(count).fill(player), options);
  await expect(playing).rejects.toThrow(FishError);
  await expect(playing).rejects.toThrow(message);
  expect(player.calls).toEqual([]);
});

test('a state knows its phase, even after an elimination', async () => {
  const phases = new Set();
  const note =
    (method) => (state) => (phases.add(`${method} ${state.phase}`), honest[method](state));
  const player = { place: note('place'), move: note('move') };
  await playGame([player, honest, { ...honest, place: refuse }], { board: BOARD });
  expect([...phases]).toEqual(['place placing', 'move moving']);
});

test('a record read back gives the same states and result, eliminations included', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.array(fc.tuple(fc.nat(8), fc.nat(12)), { minLength: 2, maxLength: 4 }),
      fc.constantFrom(undefined, 'classic'),
      async (seed, lifetimes, rules) => {
        const { place, move } = randomStrategy({ seed });
        const players = lifetimes.map(([placements, moves]) => ({
          place: after(placements, place, refuse),
          move: after(moves, move, () => false),
        }));
        const board = randomBoard({ rows: 6, columns: 4, holes: 3, minOneFishTiles: 9, seed });
        const states = [];
        const result = await playGame(players, {
          board,
          rules,
          observers: [({ state }) => state && states.push(state)],
        });
        const games = [...replay(parseRecord(JSON.parse(formatRecord(result.record))).value)];
        expect(games.map(({ state }) => state)).toEqual(states);
        expect(resultOf(games.at(-1))).toEqual(result);
      },
    ),
  ));
