// The commands and flags that 1.0.0 added.
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SANDBOX_FLAGS } from '../sandbox.js';
import { folderWith, jsonLines, run, shellFor, start } from './run.js';

const NUMBER = expect.any(Number);
const TEXT = expect.any(String);
const LIST = expect.any(Array);
const ESTIMATE = { value: NUMBER, low: NUMBER, high: NUMBER };

const board = [[1, 2], [3, 4], [5, 1]];
const state = {
  players: [
    { color: 'red', score: 0, places: [[0, 0]] },
    { color: 'white', score: 0, places: [[0, 1]] },
  ],
  board,
};
const PLAN =
  'capture plan monsters.csv --id 11119999 --noticed 22:20 --player 5,6 --speed 90 --goal likely';
const SMALL = '--games 2 --rows 3 --columns 3';

// Each row is a command line that exits with 0, and a pattern in its output or the JSON of it.
test.each([
  [`${PLAN} --time-limit 60 --json`, {
    route: [
      { number: 1, name: 'Zoë', arrival: 1351.1, caught: 1351.1, verdict: 'highly likely' },
      { number: 2, caught: 1380 },
    ],
    finish: 1380,
    optimal: true,
    bound: 2,
  }],
  [
    `${PLAN} --csv`,
    /^number,name,latitude,longitude,appears,exists,arrival,caught,verdict\r?\n1,Zoë,5,5,1310,40,1351.1,1351.1,highly likely/m,
  ],
  ['slide generate --seed 1 --rods 6 --format 2', { format: 2, junctions: LIST }],
  ['penguins analyse state.json --nodes 5000 --move 0,0-2,0 --json', {
    played: { choice: [[0, 0], [2, 0]], score: -5 },
    best: { score: 1 },
    loss: 6,
    exact: true,
  }],
  ['penguins replay record-2.json --at 1 --json', { players: [{ color: 'red' }, { score: 7 }] }],
  ['penguins review record-1-course.json --time 5ms --worst 1', /Zoë/],
  ['penguins review record-2.json --nodes 500 --json', {
    turns: [
      {
        turn: 1,
        color: 'white',
        played: [[6, 0], [4, 0]],
        best: LIST,
        loss: NUMBER,
        score: NUMBER,
        exact: true,
      },
      { turn: 2 },
    ],
  }],
  [`penguins arena greedy random ${SMALL} --sprt 0,20 --json`, {
    sprt: {
      elo0: 0,
      elo1: 20,
      llr: NUMBER,
      lower: NUMBER,
      upper: NUMBER,
      accepted: null,
      pairs: LIST,
    },
  }],
  ['penguins arena greedy random --games 2 --openings state.json --json', { games: 2 }],
  [
    `penguins league greedy b=random ${SMALL} --fish 2 --holes 1 --seed 2 --jobs 1 --time-limit 60 --json`,
    {
      games: 2,
      planned: 2,
      players: Array(2).fill({
        name: TEXT,
        wins: NUMBER,
        forfeits: 0,
        score: ESTIMATE,
        rating: ESTIMATE,
      }),
      pairings: [{
        players: ['greedy', 'b'],
        games: 2,
        wins: NUMBER,
        draws: NUMBER,
        losses: NUMBER,
      }],
    },
  ],
  ['penguins league greedy random random:2 --games 2 --gauntlet --openings state.json --json', {
    games: 4,
  }],
  [
    'penguins league greedy random random:2 --games 3 --seats 3 --rules classic --board classic --json',
    { games: 3 },
  ],
])('%s works', async (line, expected) => {
  const { status, stdout, stderr } = await run(folderWith({ 'state.json': state }), line);
  expect(status, stderr).toBe(0);
  if (expected instanceof RegExp) expect(stdout).toMatch(expected);
  else expect(JSON.parse(stdout)).toMatchObject(expected);
});

test.each(['arena', 'league'])('%s is played in shards, logged and resumed', async (command) => {
  const folder = folderWith();
  const line = `penguins ${command} greedy random --games 4 --rows 3 --columns 3 --json`;
  await run(folder, `${line} --records games --shard 1/2 --log log`);
  expect(readdirSync(join(folder, 'games')).filter((name) => name.endsWith('.json'))).toHaveLength(
    2,
  );
  expect(jsonLines(readFileSync(join(folder, 'log'), 'utf8'))[0]).toMatchObject({
    time: TEXT,
    game: NUMBER,
    player: TEXT,
    from: 'server',
    value: LIST,
  });
  expect((await run(folder, `${line} --records games --resume`)).stdout).toBe(
    (await run(folder, line)).stdout,
  );
});

test('a league can be watched, and writes a report', async () => {
  const folder = folderWith();
  const { status, stderr } = await run(
    folder,
    `penguins league greedy random ${SMALL} --out report --watch 0`,
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining('http://127.0.0.1:')]);
  expect(readdirSync(join(folder, 'report'))).toContain('index.html');
});

test('init writes a module that the arena seats', async () => {
  const folder = folderWith();
  await run(folder, 'penguins init mine --language js');
  const { stdout } = await run(folder, `penguins arena js:mine/bot.mjs random ${SMALL} --json`);
  expect(JSON.parse(stdout).players[0].forfeits).toBe(0);
});

test('a bot can leave out the newlines', async () => {
  const input = '["start",[true]]';
  expect((await run('.', 'penguins bot greedy --name ann --no-newline', { input })).stdout).toBe(
    '"ann""void"',
  );
});

test('fuzz --all counts each kind of failure', async () => {
  const line = 'penguins fuzz xboard --all --cases 2 --shrink-time 100ms --json --run';
  const { status, stdout } = await run(folderWith(), line, { more: ['echo 999'] });
  expect([status, JSON.parse(stdout)]).toMatchObject([1, {
    passed: 0,
    failed: 2,
    failures: [{ kind: 'wrong-answer', firstCase: 1, count: 2 }],
  }]);
});

test.each(['--resume', '--no-resume'])('a fest is run with %s', async (flag) => {
  const folder = folderWith();
  mkdirSync(join(folder, 'class/a'), { recursive: true });
  writeFileSync(join(folder, 'class/a/1-in.json'), JSON.stringify({ position: [0, 0], board }));
  writeFileSync(join(folder, 'class/a/1-out.json'), '3');
  const flags = '--time-limit 60 --jobs 1 --no-course-limits --out report --force --journal kept';
  const { stdout } = await run(folder, `penguins fest xboard class ${flag} ${flags} --json --run`, {
    more: [shellFor('xboard'), ...SANDBOX_FLAGS],
  });
  expect(JSON.parse(stdout)).toMatchObject({
    harness: 'xboard',
    pairs: [{ file: 'a/1-in.json', team: 'a', status: 'valid' }],
    teams: [{
      name: 'a',
      submitted: 1,
      accepted: 1,
      passed: 1,
      failed: 0,
      caught: [],
      failures: [],
    }],
  });
  expect(readFileSync(join(folder, 'report/grades.csv'), 'utf8')).toContain(
    'team,pairs,accepted,passed,failed,caught,note',
  );
});

test('xserver prints a whole tournament, and both ends keep a log', async () => {
  const folder = folderWith();
  const flags =
    '--min-players 2 --max-players 2 --time-limit 60 --json --no-newline --log served --watch 0';
  const { child, output, ended } = start(folder, `xserver 0 ${flags}`);
  const address = /(?<!\/)127\.0\.0\.1:(\d+)/;
  while (!address.test(output.stderr)) await once(child.stderr, 'data');
  await run(folder, `xclients 2 ${address.exec(output.stderr)[1]} --no-newline --log played`);
  const standing = {
    name: TEXT,
    rank: NUMBER,
    player: NUMBER,
    status: TEXT,
    games: 1,
    wins: NUMBER,
    fish: NUMBER,
  };
  expect(JSON.parse((await ended).stdout)).toMatchObject({
    players: [TEXT, TEXT],
    winners: LIST,
    failed: [],
    rounds: [{ games: [{ players: LIST, scores: LIST, winners: LIST }] }],
    standings: [standing, standing],
  });
  for (const log of ['served', 'played']) {
    expect(jsonLines(readFileSync(join(folder, log), 'utf8'))[0]).toMatchObject({
      time: TEXT,
      player: TEXT,
      from: 'client',
      value: TEXT,
    });
  }
});
