import { parseRecord, replay } from '@proj/fish-referee';
import { reviewGame } from '@proj/fish-strategy/engine';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseChoice } from '../src/fish/analysis/choice.js';
import { fixture, run } from './commands.js';

const FILE = 'packages/fish-core/fixtures/record-1.json';
const record = parseRecord(JSON.parse(readFileSync(FILE, 'utf8'))).value;
const penguins = (...args) => run('penguins', args);

describe('review', () => {
  const turns = [...reviewGame(record, { nodes: 5000 })];

  test('prints the turns of the library as JSON', () => {
    expect(JSON.parse(penguins('review', FILE, '--nodes', '5000', '--json').stdout))
      .toEqual({ turns: turns.map((turn) => ({ ...turn, state: undefined })) });
  });

  test('draws the worst turn', () => {
    const { turn, color } = turns.toSorted((a, b) => b.loss - a.loss)[0];
    const { status, stdout } = penguins('review', FILE, '--nodes', '5000', '--worst', '1');
    expect([status, stdout.match(/^At turn \d+, \w+/gm)]).toEqual([0, [
      `At turn ${turn}, ${color}`,
    ]]);
  });
});

describe('replay --at', () => {
  const states = [...replay(record)].map(({ state }) => state);

  test.each([0, 9, record.events.length])('prints the state after %i events', (at) => {
    const { stdout } = penguins('replay', FILE, '--at', String(at), '--json');
    expect(JSON.parse(stdout)).toEqual(states[at]);
  });

  test('draws that one turn', () => {
    expect(penguins('replay', FILE, '--at', '2').stdout.match(/^\d+\. .*/gm))
      .toEqual([expect.stringMatching(/^2\. white places on/)]);
  });

  test('refuses a turn past the end', () => {
    expect(penguins('replay', FILE, '--at', '999')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`has ${record.events.length} turns`),
    });
  });
});

describe('analyse --move', () => {
  const state = { board: [[1], [2], [3]], players: [{ color: 'red', score: 0, places: [[1, 0]] }] };
  const analyse = (...args) =>
    run('penguins', ['analyse', '--nodes', '1000', ...args], JSON.stringify(state));

  test.each(['1,0-0,0', '[1,0]-[0,0]', '[[1, 0], [0, 0]]', '[1,0] to [0,0]'])(
    'reads %s',
    (move) => {
      expect(parseChoice(move)).toEqual([[1, 0], [0, 0]]);
    },
  );

  test('compares a move with the best, as JSON', () => {
    expect(JSON.parse(analyse('--move', '1,0-0,0', '--json').stdout)).toMatchObject({
      played: { choice: [[1, 0], [0, 0]], score: 3 },
      best: { choice: [[1, 0], [2, 0]], score: 5 },
      loss: 2,
    });
  });

  test('says what a move or a placement loses', () => {
    expect(analyse('--move', '1,0-0,0').stdout).toContain('It loses exactly 2 fish.');
    expect(analyse('--move', '2,0', '--penguins', '2').stdout).toContain('No choice is better.');
  });

  test.each([
    ['0,0-1,0', 'not your penguin'],
    ['1,0-0', 'Expected a move'],
    ['1.5,0', 'Expected a move'],
  ])('refuses %s', (move, cause) => {
    expect(analyse('--move', move)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test('says so when it ranks moves in a game that is still being placed', () => {
    expect(analyse().stderr).toContain('red has 1 of 5 penguins');
    expect(analyse('--penguins', '1').stderr).toBe('');
  });
});

describe('analyse', () => {
  const analyse = (input, ...args) =>
    run('penguins', ['analyse', '--nodes', '1000000', ...args], input);
  const corridor = JSON.stringify({
    board: [[1], [0], [2], [0], [5], [0], [1]],
    players: [
      { color: 'red', score: 0, places: [[0, 0]] },
      { color: 'white', score: 0, places: [[6, 0]] },
    ],
  });

  test('draws the best move and ranks the others', () => {
    expect(analyse(corridor).stdout).toMatch(
      /\[move\] \[0,0\] to \[4,0\].*1\. +\[0,0\]-\[4,0\] +\+6 +win.*2\. +\[0,0\]-\[2,0\] +0 +draw.*margins are exact/s,
    );
  });

  test('ranks placements, as JSON', () => {
    const { best } = JSON.parse(
      analyse(fixture('xref/3-in.json'), '--nodes', '500', '--place', '--top', '2', '--json')
        .stdout,
    );
    expect(best).toMatchObject(
      Array(2).fill({
        choice: [expect.any(Number), expect.any(Number)],
        score: expect.any(Number),
      }),
    );
  });

  test('says when there is nothing to rank', () => {
    expect(analyse(fixture('xref/3-in.json')).stdout).toContain(
      'red has no move. For placements, add --place.',
    );
    expect(analyse(corridor, '--place', '--penguins', '1').stderr).toContain(
      'red has placed its 1',
    );
    expect(analyse('[[1]]')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no player'),
    });
  });
});

test('replay keeps a name from steering the terminal, and gives every state as JSON', () => {
  const text = JSON.stringify({ ...record, players: ['\u001b[2J', 'b', 'c'] });
  expect(run('penguins', ['replay', '--brief'], text).stdout).toMatch(
    /^red is \\u001b\[2J.*white is eliminated \(timeout\).*brown wins: brown 11, red 3\.\n$/s,
  );
  const lines = run('penguins', ['replay', '--json'], text).stdout.trim().split('\n').map((line) =>
    JSON.parse(line)
  );
  expect(lines).toMatchObject([{ kind: 'start' }, ...record.events, {
    kind: 'end',
    result: { winners: ['brown'] },
  }]);
});
