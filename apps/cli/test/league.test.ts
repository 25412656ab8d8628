import { classicBoard, parseBoard } from '@proj/fish-core';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasSandbox } from '../../../test/sandbox.js';
import { fixture, folderWith, inCli, run, runWithNodeFlags, shellFor, watch } from './commands.js';

const SMALL = ['--rows', '4', '--columns', '4'];
const LEAGUE = ['league', 'random', 'ann=greedy', 'engine:50n', '--games', '4', ...SMALL];
const penguins = (...args) => run('penguins', args);
const json = (...args) => JSON.parse(penguins(...args, '--json').stdout);
const gamesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.json'));
const settingsIn = (folder) =>
  join(folder, readdirSync(folder).find((name) => name.endsWith('.settings')));
const refusal = (text) => ({ status: 2, stdout: '', stderr: expect.stringContaining(text) });

test('a league prints its standings, best first, and a cross table that agrees with its JSON', () => {
  const { games, planned, players, pairings } = json(...LEAGUE);
  expect([games, planned, players.map(({ name }) => name)])
    .toEqual([12, 12, ['random', 'ann', 'engine:50n']]);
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

test('--gauntlet and --seats choose the tables, and a repeated player gets a name of its own', () => {
  const flags = ['--gauntlet', '--seats', '3', '--games', '1', ...SMALL];
  const { players } = json('league', 'greedy', 'random', 'random', 'random', ...flags);
  expect(players.map(({ name, wins, draws, losses }) => [name, wins + draws + losses]))
    .toEqual([['greedy', 9], ['random', 6], ['random#2', 6], ['random#3', 6]]);
});

test('a command keeps its own =, with a name or without', () => {
  const bot = `cmd:KIND=greedy; ${shellFor('penguins')} bot $KIND`;
  expect(json('arena', bot, `Zoë B=${bot}`, '--games', '2', ...SMALL).players)
    .toMatchObject([{ name: bot, forfeits: 0 }, { name: 'Zoë B', forfeits: 0 }]);
});

test('a program that does not start is named before any game', () => {
  const folder = folderWith({});
  expect(penguins(...LEAGUE, 'c=cmd:no-such-program', '--records', folder))
    .toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/c does not start/) });
  expect(readdirSync(folder)).toEqual([]);
});

test('programs that fail forfeit, each is explained, and names stay text', () => {
  const broken = ['a\u001b[2J', 'b', 'c'].map((name) => `${name}=cmd:echo '"bot"'; read call`);
  const { status, stdout, stderr } = penguins(
    'league',
    'greedy',
    ...broken,
    '--games',
    '6',
    ...SMALL,
  );
  expect([status, stderr]).toEqual([0, expect.stringMatching(/c forfeits \(disconnected\)/)]);
  expect(stdout).toMatch(/1 +greedy .* 18 +0 +0 +0 /);
  expect(stdout + stderr).not.toContain('\u001b');
});

test.each([
  [['league', 'greedy'], 'at least 2 players'],
  [['league', 'a=greedy', 'a=random'], 'named a'],
  [['league', '=greedy', 'random'], 'a name before'],
  [[...LEAGUE, '--seats', '4'], 'at least 4 players'],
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
      expect([gamesIn(join(cwd, 'games')).length, readdirSync(join(cwd, 'bots'))]).toEqual([2, [
        'a',
        'b',
      ]]);
    },
  );

  test('runs nothing where there is no sandbox', () => {
    const cwd = bots();
    expect(play(cwd, cwd)).toMatchObject(refusal(command[1] ?? '--no-sandbox'));
    expect(readdirSync(join(cwd, 'games'))).toEqual([]);
  });
});

describe('a folder of records', () => {
  test.each(['league', 'arena'])(
    'lets a killed %s go on to the JSON of a straight run',
    async (command) => {
      const [folder, gate] = [folderWith({}), join(folderWith({}), 'gate')];
      // Until the gate is there, the program hangs in its second game. It is tried first.
      const isEarly = `echo >>${gate}.log; test $(wc -l <${gate}.log) -le 2`;
      const wait = `${isEarly} || test -e ${gate} || { echo '"a"'; exec cat >/dev/null; }`;
      const bot = `bot=cmd:${wait}; exec ${shellFor('penguins')} bot greedy`;
      const args = [command, 'engine:50n', 'random', bot, '--games', '2', '--json', ...SMALL];
      if (command === 'league') args.push('--no-sandbox');
      const { child, ended } = watch('penguins', [...args, '--records', folder, '--jobs', '1']);
      await expect.poll(() => gamesIn(folder).length, { timeout: 60_000 }).toBe(
        command === 'arena' ? 1 : 3,
      );
      child.kill('SIGKILL');
      await ended;
      writeFileSync(gate, '');
      const resumed = penguins(...args, '--records', folder, '--resume');
      expect(resumed).toEqual(penguins(...args));
      expect(gamesIn(folder)).toHaveLength(JSON.parse(resumed.stdout).planned);
    },
  );

  test('keeps the settings of a match, and resumes one that an earlier release left without', () => {
    const folder = folderWith({});
    const args = ['arena', 'greedy', 'random', '--games', '4', '--json', '--records', folder];
    const straight = penguins(...args);
    expect(penguins(...args, '--resume', '--time-limit', '99')).toEqual(refusal('--time-limit'));
    rmSync(settingsIn(folder));
    rmSync(join(folder, 'game-3.json'));
    expect(penguins(...args, '--resume', '--seed', '2')).toEqual(refusal('other settings'));
    expect(penguins(...args, '--resume')).toEqual(straight);
  });

  test.each([[LEAGUE], [['arena', 'greedy', 'random', '--sprt', '0,99', '--games', '4']]])(
    'lets %j go on with more games, as a straight run would',
    (args) => {
      const resume = ['--records', folderWith({}), '--resume'];
      penguins(...args, ...resume);
      expect(penguins(...args, '--games', '2', ...resume)).toEqual(refusal('--games was 4'));
      expect(json(...args, '--games', '40', ...resume)).toEqual(json(...args, '--games', '40'));
    },
  );

  test('is refused once a file of a player has changed, but not for one that it writes', () => {
    const team = folderWith({
      'bot.sh': `echo >>$1; exec ${shellFor('penguins')} bot greedy`,
      log: '',
    });
    const args = ['arena', `cmd:cd ${team} && sh bot.sh log`, 'random', ...SMALL, '--resume'];
    const resume = (...more) => penguins(...args, '--records', join(team, 'games'), ...more);
    expect([resume('--games', '2').status, resume('--games', '4').status]).toEqual([0, 0]);
    writeFileSync(join(team, 'bot.sh'), `exec ${shellFor('penguins')} bot random`);
    expect(resume('--games', '4')).toEqual(refusal(`${join(team, 'bot.sh')} has changed`));
  });

  test('needs its programs only while games are missing', () => {
    const [folder, gate] = [folderWith({}), join(folderWith({ gate: '' }), 'gate')];
    const bot = `bot=cmd:test -e ${gate} && exec ${shellFor('penguins')} bot greedy`;
    const args = [
      'league',
      'random',
      bot,
      '--games',
      '2',
      '--records',
      folder,
      '--resume',
      '--allow',
      dirname(gate),
      ...SMALL,
    ];
    const straight = penguins(...args);
    rmSync(gate);
    expect(penguins(...args)).toEqual(straight);
    rmSync(join(folder, 'game-2.json'));
    expect(penguins(...args)).toEqual(refusal('bot does not start'));
  });

  test('is joined from shards by copying', () => {
    const joined = folderWith({});
    for (const shard of ['1/3', '2/3', '3/3']) {
      const folder = folderWith({});
      expect(penguins(...LEAGUE, '--records', folder, '--shard', shard).stdout).toMatch(/^4 games/);
      cpSync(folder, joined, { recursive: true });
    }
    const files = readdirSync(joined);
    expect(json(...LEAGUE, '--records', joined, '--resume')).toEqual(json(...LEAGUE));
    expect([readdirSync(joined), files.length]).toEqual([files, 13]);
  });

  test('may be shared by shards, but not by a shard of another league', () => {
    const [folder, other] = [folderWith({}), folderWith({})];
    const shard = (share, ...more) => penguins(...LEAGUE, '--shard', share, '--records', ...more);
    expect([shard('1/3', folder).status, shard('2/3', folder).status]).toEqual([0, 0]);
    expect(shard('2/3', folder)).toEqual(refusal('add --resume'));
    shard('3/3', other, '--time-limit', '99');
    cpSync(other, folder, { recursive: true });
    expect(penguins(...LEAGUE, '--records', folder, '--resume')).toEqual(refusal('--time-limit'));
  });

  const SAMPLE = [
    'league',
    'ann=greedy',
    'random',
    '--games',
    '2',
    '--rows',
    '3',
    '--columns',
    '3',
  ];
  function sample() {
    const folder = folderWith({});
    cpSync(inCli('Tests/league/format-1'), folder, { recursive: true });
    return {
      folder,
      resume: (args = SAMPLE) => penguins(...args, '--records', folder, '--resume'),
    };
  }

  test('with settings of format 1 is resumed', () => {
    const { folder, resume } = sample();
    const files = readdirSync(folder);
    rmSync(join(folder, 'game-2.json'));
    expect(resume()).toEqual(penguins(...SAMPLE));
    expect(readdirSync(folder)).toEqual(files);
  });

  test.each([
    [[...SAMPLE, '--seed', '2'], '--seed was 1, and is now 2'],
    [[...SAMPLE, '--holes', '1'], 'the board was'],
    [SAMPLE.with(1, 'ann=standard:1'), 'the list of players'],
    [SAMPLE.with(0, 'arena'), 'the command'],
  ])('is refused by %j', (args, message) => {
    expect(sample().resume(args)).toEqual(refusal(message));
  });

  test('is refused if its settings are newer or missing', () => {
    const { folder, resume } = sample();
    const settings = settingsIn(folder);
    writeFileSync(settings, '{"format": 3}');
    expect(resume()).toEqual(refusal('format 3 is newer'));
    rmSync(settings);
    expect(resume()).toEqual(refusal('run-*.settings'));
  });

  test('keeps a damaged record, and gets that game again, once', () => {
    const { folder, resume } = sample();
    writeFileSync(join(folder, 'game-1.json'), '{"form');
    const expected = {
      ...penguins(...SAMPLE),
      stderr: expect.stringMatching(/damaged.*game-1\.json/),
    };
    expect([resume(), resume()]).toEqual([expected, expected]);
    expect(gamesIn(folder)).toEqual(['game-1.2.json', 'game-1.json', 'game-2.json']);
    expect(readFileSync(join(folder, 'game-1.json'), 'utf8')).toBe('{"form');
  });
});

test('--sprt stops at the same game with any number of jobs, and keeps just those games', () => {
  const args = ['arena', 'random', 'engine:50n', '--sprt', '-10,90', '--games', '1000', ...SMALL];
  const folder = folderWith({});
  const match = json(...args, '--jobs', '4', '--records', folder);
  expect(match).toEqual(json(...args, '--jobs', '1'));
  expect(match).toMatchObject({ games: gamesIn(folder).length, planned: 1000 });
  expect(match.sprt.llr).toBeLessThan(match.sprt.lower);
  expect(penguins(...args).stdout).toMatch(new RegExp(`^${match.games} games.*accepts H0`, 's'));
  expect(json(...args, '--games', '2').sprt.accepted).toBeNull();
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
    many: `${JSON.stringify(ragged)}\n`.repeat(800),
    array: JSON.stringify(Array(5000).fill(classicBoard(1))),
  });
  expect(
    json('arena', 'greedy', 'random', '--games', '2', '--openings', join(folder, 'array')).games,
  ).toBe(2);
  const args = ['arena', 'greedy', 'random', '--games', '2', '--openings', join(folder, 'many')];
  const { status } = runWithNodeFlags(['--max-old-space-size=48'], 'penguins', [
    ...args,
    '--records',
    folder,
  ]);
  expect(status).toBe(0);
  const states = JSON.stringify(Array(800).fill({ players: [], board: parseBoard(ragged).value }));
  expect(JSON.parse(readFileSync(settingsIn(folder), 'utf8')).openings)
    .toBe(createHash('sha256').update(states).digest('hex'));
});
