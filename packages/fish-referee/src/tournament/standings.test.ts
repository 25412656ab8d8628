import { expect, test } from 'vitest';
import { gameOf } from '../../test/simulation.js';
import { tournamentStandings } from '../index.js';

const game = (players, scores) => ({ players, result: gameOf(players, scores).result });
const ROUND_1 = [game([0, 1, 2], [4, null, 6]), game([3, 4], [2, 9])];
const failed = [{ player: 1 }];
const lines = (games, winners) =>
  tournamentStandings(5, games, { winners, failed }).map((row) => Object.values(row).join(' '));

test('players rank by how far they came, and those that failed come last', () => {
  expect(lines([...ROUND_1, game([2, 4], [1, 3])], [4])).toEqual([
    '1 4 won 2 2 12',
    '2 2 knocked-out 2 1 7',
    '3 0 knocked-out 1 0 4',
    '3 3 knocked-out 1 0 2',
    '5 1 failed 1 0 0',
  ]);
});

test('in the middle of a round, those that have yet to finish are still playing', () => {
  expect(lines(ROUND_1.slice(0, 1), []).slice(0, 4)).toEqual([
    '1 2 playing 1 1 6',
    '2 3 playing 0 0 0',
    '2 4 playing 0 0 0',
    '4 0 knocked-out 1 0 4',
  ]);
});
