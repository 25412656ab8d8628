import { parseXrefInput } from '@proj/fish-core/harness';
import { expect, test } from 'vitest';
import { honest } from '../test/players.js';
import { playXref } from './harness.js';

test('winners come in code-point order', async () => {
  const players = ['🐧', 'ab', 'Ａ', 'a'].map((name) => [name, 1]);
  const { answer } = await playXref({ row: 4, column: 2, fish: 1, players }, () => honest);
  expect(answer).toEqual(['a', 'ab', 'Ａ', '🐧']);
});

test.each([
  [{ row: 2 }, '2 players need 8 tiles, and the board has 6'],
  [{ row: 5000 }, 'past the limit of 10,000 tiles'],
  [{ fish: 0 }, 'fish: expected 1 to 5 fish, got 0'],
  [{ players: [['a', 1]] }, 'players: expected 2 to 4 players, got 1'],
  [{ players: [['a', 1], [2, 1]] }, 'players[1][0]: expected a name, got 2'],
  [{ players: [['a', 0], ['b', 1]] }, 'players[0][1]: expected a depth'],
])('%j is refused', (change, message) => {
  const input = { row: 3, column: 3, fish: 1, players: [['a', 1], ['b', 1]], ...change };
  expect(parseXrefInput(input).error.message).toContain(message);
});
