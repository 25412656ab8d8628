import { describe, expect, test } from 'vitest';
import { blunder } from '../../../test/blunders.js';
import { folderWith, run, watch } from './commands.js';

const losing = (...args) => JSON.stringify(blunder(...args));
const GAMES = {
  'games/game-1.json': losing(['bot', 'other'], 2),
  'games/game-2.json': losing(['other', 'bot'], 5, 1),
  'games/game-3.json': losing(['other', 'bot'], 4),
  'games/game-4.json': losing(['other', 'bot'], 5, 1),
};
const review = (files, args, input = '') =>
  run('penguins', ['review', '--nodes', '2000', ...args], input, { cwd: folderWith(files) });

describe('review of many games', () => {
  test("draws a player's worst turn, and sums its losses by phase", () => {
    const { status, stdout, stderr } = review(GAMES, ['games', '--player', 'bot', '--worst', '1']);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(
      /^games.game-2\.json \(early\), and the same in 1 more game\nAt turn 1, bot as white lost 5 fish by \[2,0\]-\[0,0\]:/,
    );
    expect(stdout.slice(stdout.indexOf('bot, in'))).toBe(`bot, in 4 games:
phase    turns  mistakes  fish lost  per game  per turn
placing      0         0        0.0       0.0
early        3         3       12.0       3.0      4.00
middle       0         0        0.0       0.0
late         0         0        0.0       0.0
all          3         3       12.0       3.0      4.00
`);
  });

  test("reads an arena's folder, with the same answer for any --jobs", () => {
    const cwd = folderWith({});
    const penguins = (line) => run('penguins', line.split(' '), '', { cwd });
    penguins('arena a=greedy random --games 4 --rows 4 --columns 4 --records games');
    const [one, two] = [1, 2].map((jobs) =>
      penguins(`review games --nodes 200 --json --jobs ${jobs}`)
    );
    expect(one).toEqual(two);
    expect(JSON.parse(one.stdout)).toMatchObject({
      games: 4,
      players: ['a', 'random'].map((name) => ({ name, phases: { placing: { turns: 16 } } })),
    });
  });

  test('takes files and standard input together, in any encoding', () => {
    const files = { 'a.json': Buffer.from(losing(['Zoë', 'b'], 3), 'latin1') };
    const args = ['a.json', '-', '--player', 'Zoë', '--encoding', 'windows-1252', '--json'];
    const { stdout } = review(files, args, Buffer.from(losing(['Zoë', 'b'], 1), 'latin1'));
    expect(JSON.parse(stdout).worst)
      .toMatchObject([{ source: 'a.json', loss: 3 }, { source: 'standard input', loss: 1 }]);
  });

  test('names a bad record, answers for the rest, and exits with 2', () => {
    const files = { ...GAMES, 'games/game-2.json': '{"format": 1,}' };
    const { status, stdout, stderr } = review(files, ['games', '--json']);
    expect([status, JSON.parse(stdout).games]).toEqual([2, 3]);
    expect(stderr).toMatch(
      /^penguins: left out a record: games.game-2\.json: line 1, .*comma.*\n$/,
    );
  });

  test.each([
    [['games', '--player', 'red'], 'no player is named "red"; the names are "bot", "other"'],
    [['games/game-1.json', '--player', ''], 'no player is named ""; the names are "bot", "other"'],
    [['.'], 'found no game record in .'],
  ])('refuses %j', (args, message) => {
    expect(review(GAMES, args)).toEqual({
      status: 2,
      stdout: '',
      stderr: `penguins: ${message}\n`,
    });
  });

  test('keeps a name from steering the terminal', () => {
    const { stdout } = review({ 'game-1.json': losing(['\u001b[2J', '__proto__'], 2) }, ['.']);
    expect(stdout).not.toContain('\u001b');
    expect(stdout).toMatch(/\\u001b\[2J as red.*\n\\u001b\[2J, in 1 game.*\n__proto__, in 1 game/s);
  });

  test("gives one record's turns beside the sums, with --player", () => {
    const { stdout } = review(GAMES, ['games/game-1.json', '--player', 'bot', '--json']);
    expect(JSON.parse(stdout))
      .toMatchObject({ turns: [{ turn: 1, loss: 2 }], games: 1, players: [{ loss: 2 }] });
  });

  test.skipIf(process.platform === 'win32')('ends at Ctrl-C, in the middle of a turn', async () => {
    const cwd = folderWith({ 'games/game-0.json': '' });
    run('penguins', 'arena greedy random --games 2 --records games'.split(' '), '', { cwd });
    const { child, told, ended } = watch('penguins', ['review', 'games', '--time', '60m'], { cwd });
    await told(/left out.*\n/);
    child.kill('SIGINT');
    expect(await ended)
      .toMatchObject({ signal: 'SIGINT', stdout: '', stderr: expect.stringMatching(/^.*\n$/) });
  });
});
