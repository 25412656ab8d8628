import { expect, test } from 'vitest';
import sample from '../../fixtures/record-1.json';
import withOpening from '../../fixtures/record-2.json';
import { formatRecord, parseRecord, replay, resultOf } from '../index.js';

test('a record of format 1 opens whole', () => {
  const { value } = parseRecord(sample);
  expect(value).toEqual(sample);
  expect(resultOf([...replay(value)].at(-1))).toMatchObject({
    winners: ['brown'],
    ranking: [{ color: 'brown', score: 11 }, { color: 'red', score: 3 }],
    eliminated: [{ color: 'white', reason: 'timeout' }],
  });
});

test('a record of format 2 opens whole, and is written back as it was', () => {
  const { value } = parseRecord(withOpening);
  expect([value, JSON.parse(formatRecord(value))]).toEqual([withOpening, withOpening]);
  // So `JSON.stringify` wrote it in 1.0.
  expect(parseRecord({ ...withOpening, format: 1 }).value).toEqual(value);
  expect(resultOf([...replay(value)].at(-1))).toMatchObject({
    status: 'finished',
    ranking: [{ color: 'red', score: 8 }, { color: 'white', score: 7 }],
  });
});

const withEvent = (index, event) => ({
  ...sample,
  events: sample.events.toSpliced(index, 1, event),
});

test.each([
  [null, 'wrong-shape', 'expected a game record'],
  [{ format: 3 }, 'newer-format', 'format: format 3 is newer'],
  [{ ...withOpening, players: ['a', 'b', 'c'] }, 'no-such-player', 'opening: expected one player'],
  [{ ...withOpening, board: [[1]] }, 'off-board', 'opening.players[0].places[0]'],
  [{ ...sample, players: ['a'] }, 'out-of-range', 'players: expected 2 to 4 names, got 1'],
  [{ ...sample, board: [[1, 7]] }, 'out-of-range', 'board[0][1]: expected'],
  [{ ...sample, board: [[1]] }, 'board-too-small', 'board: 3 players need 9'],
  [
    withEvent(1, { kind: 'place', color: 'red', position: [0, 1] }),
    'out-of-turn',
    'events[1]: red may not place: white is to place',
  ],
  [
    withEvent(1, { kind: 'place', color: 'white', position: [0, -1] }),
    'out-of-range',
    'events[1].position[1]: expected',
  ],
  [
    withEvent(1, { kind: 'place', color: 'white', position: [0, 0] }),
    'occupied',
    'events[1]: [0,0] is taken',
  ],
  [
    withEvent(1, { kind: 'eliminate', color: 'black', reason: 'error', message: '' }),
    'no-such-player',
    'black is not playing',
  ],
  [
    withEvent(1, { kind: 'dance', color: 'white' }),
    'wrong-shape',
    'events[1].kind: expected one of',
  ],
  [withEvent(99, { kind: 'skip', color: 'red' }), 'game-over', 'the game is over'],
])('bad record %# is refused with its cause', (value, code, message) => {
  expect(parseRecord(value).error).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test('a name that could steer a terminal is written with escapes, and read back whole', () => {
  const record = { ...sample, players: sample.players.map((name) => `${name}\u009b\u202e`) };
  const text = formatRecord(record);
  expect(text).toMatch(/^[\n -~]*$/);
  expect(parseRecord(JSON.parse(text)).value).toEqual(record);
});
