import { classicBoard, parseBoard } from '@proj/fish-core';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasSandbox } from '../../../test/sandbox.js';
import { fixture, folderWith, inCli, run, runWithNodeFlags, watch } from './commands.js';

const SMALL = ['--rows', '4', '--columns', '4'];
const LEAGUE = ['league', 'random', 'ann=greedy', 'standard:1', '--games', '4', ...SMALL];
const penguins = (...args) => run('penguins', args);
const json = (...args) => JSON.parse(penguins(...args, '--json').stdout);
const gamesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.json'));
const settingsIn = (folder) =>
  join(folder, readdirSync(folder).find((name) => name.endsWith('.settings')));
const refusal = (text) => ({ status: 2, stdout: '', stderr: expect.stringContaining(text) });

test('a league prints its standings, best first, and a cross table that agrees with its JSON', () => {
  const { games, planned, players, pairings } = json(...LEAGUE);
  expect([games, planned, players.map(({ name }) => name)])
    .toEqual([12, 12, ['random', 'ann', 'standard:1']]);
  const ranked = players.toSorted((a, b) => b.rating.value - a.rating.value);
  const [, standings, , cross] = penguins(...LEAGUE).stdout.trim().split('\n\n')
    .map((part) => part.split('\n').slice(1).map((line) => line.trim().split(/ +/)));
  expect(standings.map(([, name, rating]) => [name, Number(rating)]))
    .toEqual(ranked.map(({ name, rating }) => [name, Math.round(rating.value)]));
  for (const { players: names, wins, draws } of pairings) {
    const [row, column] = names.map((name) => cross.findIndex((line) => line[1] === name));
    expect(Number(cross[row][2 + column])).toBe(wins + draws / 2);
  }
});

test('--gauntlet and --seats choose the tables', () => {
  const flags = ['--gauntlet', '--seats', '3', '--games', '1', ...SMALL];
  const { players } = json('league', 'greedy', 'random', 'random', 'random', ...flags);
  expect(players.map(({ name, wins, draws, losses }) => [name, wins + draws + losses]))
    .toEqual([['greedy', 9], ['random', 6], ['random#2', 6], ['random#3', 6]]);
});

test('programs that fail forfeit, each is explained, and names stay text', () => {
  const broken = ['a\u001b[2J', 'b', 'c'].map((name) => `${name}=cmd:echo '"bot"'; read call`);
  const args = ['league', 'greedy', ...broken, '--games', '2', ...SMALL];
  const { status, stdout, stderr } = penguins(...args);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/c forfeits \(disconnected\)/)]);
  expect(stdout).toMatch(/1 +greedy .* 6 +0 +0 +0 /);
  expect(stdout + stderr).not.toContain('\u001b');
});

test.each([
  [['league', 'greedy', 'engine:fast'], '100ms'],
  [['arena', 'greedy'], 'two to four'],
  [[...LEAGUE, '--games', '1000000000'], 'limit of 999,999,999'],
  [[...LEAGUE, '--resume'], '--resume needs --records'],
  [[...LEAGUE, '--shard', '1/2'], '--shard needs --records'],
  [[...LEAGUE, '--shard', '0/2'], 'K from 1 to N'],
  [['arena', 'greedy', 'random', '--sprt', '5,0'], 'the smaller first'],
  [['arena', 'greedy', 'random', 'random', '--sprt', '0,5'], 'two players'],
])('%j is refused', (args, message) => {
  expect(penguins(...args)).toEqual(refusal(message));
});

describe.each([['league'], ['arena', '--sandbox']])('%s', (...command) => {
  const nosy =
    `ls -A . bots games > ~/seen; rm -rf games bots/b; echo "$SECRET$GIVEN" $(cat ~/seen) >&2`;
  const play = (cwd, PATH, ...flags) => {
    const players = ['a=cmd:sh bots/a/bot.sh', 'b=js:bots/b/bot.mjs'];
    const args = [...command, ...players, '--games', '2', '--records', 'games', ...SMALL, ...flags];
    const env = { PATH, SECRET: 'secret', GIVEN: 'given' };
    return spawnSync(process.execPath, [inCli('dist/penguins.cjs'), ...args], {
      cwd,
      env,
      encoding: 'utf8',
    });
  };
  const bots = () =>
    folderWith({
      'bots/a/bot.sh': `${nosy}; echo '"a"'; read call`,
      'bots/b/bot.mjs': 'export default { place: () => [0, 0], move: () => false };',
      'shared.txt': '',
      ...command[0] === 'league' && { '.env': 'secret' },
    });

  test.skipIf(!hasSandbox)(
    'keeps a program from the records, its rivals and the environment',
    () => {
      const cwd = bots();
      const { status, stderr } = play(cwd, process.env.PATH, '--env', 'GIVEN');
      expect([status, stderr]).toEqual([
        0,
        expect.stringMatching(/ given \.: bots shared.txt bots: a\n/),
      ]);
      expect(gamesIn(join(cwd, 'games'))).toHaveLength(2);
      expect(readdirSync(join(cwd, 'bots'))).toEqual(['a', 'b']);
    },
  );

  test('runs nothing where there is no sandbox', () => {
    const cwd = bots();
    expect(play(cwd, cwd)).toMatchObject(refusal(command[1] ?? '--no-sandbox'));
    expect(readdirSync(join(cwd, 'games'))).toEqual([]);
  });
});

test.each(['league', 'arena'])(
  'a killed %s goes on to the JSON of a straight run',
  async (command) => {
    const [folder, gate] = [folderWith({}), join(folderWith({}), 'gate')];
    // Until the gate is there, the program hangs in its second game. It is tried first, and else quits.
    const isEarly = `echo >>${gate}.log; test $(wc -l <${gate}.log) -le 2`;
    const bot = `bot=cmd:${isEarly} || test -e ${gate} || hang=cat; echo '"a"'; $hang >/dev/null`;
    const args = [command, 'greedy', 'random', bot, '--games', '2', '--json', ...SMALL];
    if (command === 'league') args.push('--no-sandbox');
    const { child, ended } = watch('penguins', [...args, '--records', folder, '--jobs', '1']);
    await expect.poll(() => gamesIn(folder).length, { timeout: 60_000 }).toBe(
      command === 'arena' ? 1 : 3,
    );
    child.kill('SIGKILL');
    await ended;
    writeFileSync(gate, '');
    const { stdout } = penguins(...args, '--records', folder, '--resume');
    expect(stdout).toBe(penguins(...args).stdout);
    expect(gamesIn(folder)).toHaveLength(JSON.parse(stdout).planned);
  },
);

test('a shard says that it is one, keeps its settings, and is not played twice', () => {
  const folder = folderWith({});
  const args = [...LEAGUE, ...'--shard 2/3 --seed 7 --time-limit 99 --records'.split(' '), folder];
  expect(penguins(...args).stdout).toMatch(/^4 games\. This is only shard 2 of 3/);
  expect(JSON.parse(readFileSync(settingsIn(folder), 'utf8')))
    .toMatchObject({ seed: 7, milliseconds: 99_000, board: { rows: 4, columns: 4 } });
  expect(penguins(...args)).toEqual(refusal('add --resume'));
});

test('--openings reads states in a row or in an array, and the games replay from them', () => {
  const { state } = JSON.parse(fixture('xtree/1-in.json'));
  const states = [7, 8].map((score) => ({
    ...state,
    players: state.players.map((p) => ({ ...p, score })),
  }));
  const files = folderWith({
    row: states.map((one) => JSON.stringify(one)).join('\r\n'),
    array: JSON.stringify(states),
    bad: JSON.stringify([state, { ...state, players: state.players.slice(1) }]),
  });
  const players = state.players.map(() => 'random');
  const play = (file, ...more) =>
    penguins('arena', ...players, '--games', '8', '--openings', join(files, file), ...more);
  expect(play('row', '--records', files)).toEqual(play('array'));
  const [start] = penguins('replay', '--json', join(files, `game-${players.length + 1}.json`))
    .stdout.split('\n');
  expect(JSON.parse(start).state).toMatchObject({
    board: state.board,
    players: players.map(() => ({ score: 8 })),
  });
  expect(play('bad')).toEqual(refusal('openings[1]: expected a state of'));
});

test('--openings holds only the states that it plays, and knows them all as format 1 did', () => {
  const ragged = [Array(100).fill(1), ...Array(99).fill([])];
  const folder = folderWith({
    many: `${JSON.stringify(ragged)}\n`.repeat(400),
    array: JSON.stringify(Array(5000).fill(classicBoard(1))),
  });
  expect(
    json('arena', 'greedy', 'random', '--games', '2', '--openings', join(folder, 'array')).games,
  ).toBe(2);
  const args = ['arena', 'greedy', 'random', '--games', '2', '--openings', join(folder, 'many')];
  args.push('--records', folder);
  expect(runWithNodeFlags(['--max-old-space-size=24'], 'penguins', args).status).toBe(0);
  const states = JSON.stringify(Array(400).fill({ players: [], board: parseBoard(ragged).value }));
  expect(JSON.parse(readFileSync(settingsIn(folder), 'utf8')).openings)
    .toBe(createHash('sha256').update(states).digest('hex'));
});
