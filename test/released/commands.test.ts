import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bin } from '../../package.json';
import { folderWith, jsonLines, run, sample, shellFor } from './run.js';

const NUMBER = expect.any(Number);
const TEXT = expect.any(String);
const LIST = expect.any(Array);
const BOOLEAN = expect.any(Boolean);

const board = [[1, 2], [3, 4], [5, 1]];
const red = { color: 'red', score: 0, places: [[0, 0]] };
const state = { players: [red, { color: 'white', score: 0, places: [[0, 1]] }], board };
const openSea = Array(12).fill([1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2]);
const FILES = {
  'state.json': state,
  'board.json': Array(3).fill([1, 2, 3]),
  'xboard.json': { position: [0, 0], board },
  'xtree.json': { state, from: [0, 0], to: [2, 0] },
  'illegal.json': { state, from: [0, 0], to: [1, 1] },
  'xstrategy.json': [2, state],
  'stuck.json': [1, { players: [red], board: [[1]] }],
  'too-deep.json': [64, { ...state, board: openSea }],
  'xref.json': { row: 4, column: 3, fish: 2, players: [['bo', 1], ['ann', 2]] },
  'clears.json': [{ at: 0, click: 'B' }, { at: 5, click: 'A' }],
  'collides.json': [{ at: 0, click: 'A' }],
  'empty.json': [],
  'monsters.json': { monsters: [{ latitude: 5, longitude: 5, appears: 1310, exists: 40 }] },
};

const PLAYER = '--id 11119999 --noticed 22:20 --player 5,6 --speed 90';
const CHASE = `--monster 5,5 --appears 21:50 --exists 40 ${PLAYER}`;
const DIALOGUE = sample('capture-dialogue.txt');
const REPORT = DIALOGUE.slice(DIALOGUE.indexOf('Player 1'));
const ASSESSMENT = {
  distance: 1000,
  arrival: 1351.1,
  disappearance: 1350,
  lateness: 0.0275,
  verdict: 'highly likely',
  goal: 'definitely',
  slowestSpeed: 100,
};

const ANALYSIS = {
  best: [{ choice: LIST, score: NUMBER, line: LIST, outcome: 'win' }],
  proven: true,
  exact: true,
  depth: NUMBER,
  nodes: NUMBER,
};
const ESTIMATE = { value: NUMBER, low: NUMBER, high: NUMBER };
const contender = (name) => ({
  name,
  wins: NUMBER,
  draws: NUMBER,
  losses: NUMBER,
  forfeits: 0,
  score: ESTIMATE,
  margin: NUMBER,
});

// Each row is a command line, its exit code, and its output. A string is the whole output, a
// pattern is found in it, and an object is JSON that may have gained keys.
const ROWS = [
  ['xboard xboard.json', 0, '3\n'],
  [
    'xstate state.json',
    0,
    '{"players":[{"color":"white","score":0,"places":[[0,1]]},{"color":"red","score":1,"places":[[1,0]]}],"board":[[0,2],[3,4],[5,1]]}\n',
  ],
  ['xtree xtree.json', 0, '[[0,1],[1,0]]\n'],
  ['xtree --explain xtree.json', 0, '[[0,1],[1,0]]\n'],
  ['xtree illegal.json', 2, ''],
  ['xtree absent.json', 2, ''],
  ['xtree --no-such-flag', 2, ''],
  ['xstrategy --time-limit 2m xstrategy.json', 0, '[[0,0],[1,0]]\n'],
  ['xstrategy --time-limit 60.5s stuck.json', 0, 'false\n'],
  ['xstrategy --time-limit 10ms too-deep.json', 1, ''],
  ['xref --time-limit 60 xref.json', 0, '["ann","bo"]\n'],

  ['penguins help show', 0, /--svg/],
  ['penguins show state.json', 0, /red/],
  ['penguins show --svg board.json', 0, /<svg/],
  ['penguins show --json xtree.json', 0, { state, move: [[0, 0], [2, 0]] }],
  ['penguins show --json xboard.json', 0, { state: { players: [], board }, focus: [0, 0] }],
  ['penguins show illegal.json', 2, /red/],
  ['penguins analyse state.json --time 10ms', 0, /\[0,0\]/],
  ['penguins analyse state.json --nodes 5000 --top 1 --json', 0, ANALYSIS],
  ['penguins analyze state.json --nodes 5000 --top 1 --place --penguins 2 --json', 0, ANALYSIS],
  ['penguins arena greedy greedy --games 2 --jobs 1 --time-limit 60 --board board.json --json', 0, {
    games: 2,
    planned: 2,
    players: [{ forfeits: 0 }, { forfeits: 0 }],
    elo: ESTIMATE,
  }],
  [
    'penguins arena standard:1 random random:7 engine:50n --games 4 --rows 4 --columns 4 --fish random --holes 1 --seed 2 --json',
    0,
    { games: 4, players: ['standard:1', 'random', 'random:7', 'engine:50n'].map(contender) },
  ],
  [
    'penguins arena engine:beginner engine:1ms --games 2 --rules classic --board classic',
    0,
    /engine:beginner/,
  ],
  [
    'penguins arena engine:casual engine:strong engine:expert --games 3 --rows 3 --columns 3 --fish 2 --json',
    0,
    { games: 3 },
  ],
  ['penguins arena greedy nobody', 2, ''],
  ['penguins replay record-1-course.json', 0, /Zoë/],
  ['penguins replay --brief record-1-course.json', 0, /Zoë/],
  ['penguins replay state.json', 2, ''],

  ['slide help solve', 0, /--json/],
  ['slide solve 4', 0, /^d1 B d1 A\n/],
  ['slide solve 4 --time-limit 60 --json', 0, { clicks: ['d1', 'B', 'd1', 'A'], fewest: true }],
  ['slide solve level-1-locked.json --json', 1, { lock: ['e', 'n', 's', 'w'] }],
  ['slide check 4 --time-limit 60 --json', 0, {
    valid: true,
    solvable: true,
    clicks: LIST,
    fewest: true,
    difficulty: { score: NUMBER, clicks: 4, risk: NUMBER, chain: 2 },
    warnings: [],
  }],
  ['slide check level-1-locked.json --json', 1, { valid: true, solvable: false, lock: LIST }],
  ['slide check state.json', 2, ''],
  ['slide play 1 clears.json', 0, /clear/i],
  ['slide play 1 clears.json --json', 0, { outcome: 'cleared', time: NUMBER, pairs: [] }],
  ['slide play 1 collides.json --json', 0, {
    outcome: 'collision',
    time: 0.0625,
    pairs: [['r1', 'r2']],
  }],
  ['slide play 1 empty.json --json', 0, { outcome: 'unfinished', time: 0, pairs: [] }],
  ['slide generate --seed 1 --rods 2', 0, { format: NUMBER, rods: [{ id: TEXT }, { id: TEXT }] }],
  ['slide render 1 --script clears.json --at 0.5 --no-labels', 0, /<svg/],

  [`capture ${CHASE}`, 0, REPORT],
  [`capture ${CHASE} --json`, 0, { list: 'normal', ...ASSESSMENT, latestStart: null }],
  [`capture ${CHASE} --goal likely --json`, 0, { goal: 'likely', latestStart: NUMBER }],
  [`capture ${CHASE.replace('90', '9')}`, 2, ''],
  [`capture rank monsters.json ${PLAYER} --goal likely`, 0, /highly likely/],
  [`capture rank monsters.csv ${PLAYER} --csv`, 0, sample('ranking.csv')],
  [`capture rank monsters.csv ${PLAYER} --json`, 0, [
    { rank: 1, number: 4, name: 'Grub, the lesser' },
    {
      rank: 2,
      number: 1,
      name: 'Zoë',
      latitude: 5,
      longitude: 5,
      appears: 1310,
      exists: 40,
      status: 'appeared',
      ...ASSESSMENT,
    },
    { rank: 3, slowestSpeed: null },
    { rank: null, status: 'not-appeared', arrival: null, lateness: null, verdict: null },
  ]],
  [`capture rank state.json ${PLAYER}`, 2, ''],
];

test.each(ROWS)('%s exits with %i', async (line, code, expected) => {
  const { status, stdout, stderr } = await run(folderWith(FILES), line);
  expect(status, stderr).toBe(code);
  if (typeof expected === 'string') expect(stdout).toBe(expected);
  else if (expected instanceof RegExp) expect(stdout).toMatch(expected);
  else expect(JSON.parse(stdout)).toMatchObject(expected);
});

test.each('capture penguins slide xboard xclients xref xserver xstate xstrategy xtree'.split(' '))(
  '%s is installed, with its help and version',
  async (name) => {
    expect(bin).toHaveProperty(name);
    const ask = (flag) => run('.', `${name} ${flag}`);
    const help = { status: 0, stdout: expect.stringContaining(name) };
    const version = { status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) };
    expect(await Promise.all(['--help', '-h', '--version', '-V'].map(ask))).toMatchObject([
      help,
      help,
      version,
      version,
    ]);
  },
);

const asInput = (name) => JSON.stringify(FILES[name]);

test.each([
  ['xboard', asInput('xboard.json').repeat(2), /^3\n3\n$/],
  ['xtree -', asInput('xtree.json'), /^\[\[0,1\],\[1,0\]\]\n$/],
  ['penguins show', asInput('state.json'), /red/],
  ['penguins analyse --nodes 100', asInput('xstrategy.json'), /\[0,0\]/],
  ['penguins replay', sample('record-1-course.json'), /Zoë/],
  ['slide solve -', sample('level-1.json'), /\b8 clicks/],
  ['slide render', sample('level-1.json'), /<svg/],
  ['slide play 1 --json', asInput('clears.json'), /"cleared"/],
  [`capture rank ${PLAYER}`, sample('monsters.csv'), /Zoë/],
])('%s reads standard input', async (line, input, expected) => {
  const { status, stdout } = await run('.', line, { input });
  expect(status).toBe(0);
  expect(stdout).toMatch(expected);
});

test('capture asks for the nine values in the same words', async () => {
  const input = '5 5 1310 40 11119999 1340 5 6 90';
  expect(await run('.', 'capture', { input })).toMatchObject({ status: 0, stdout: DIALOGUE });
});

test('penguins arena seats a command, and keeps records that replay', async () => {
  const folder = folderWith();
  const more = [`cmd:${shellFor('penguins')} bot greedy`];
  const line = 'penguins arena --games 2 --rows 3 --columns 3 --records games --json greedy';
  expect(JSON.parse((await run(folder, line, { more })).stdout).players[1].forfeits).toBe(0);
  const { stdout } = await run(folder, 'penguins replay --json games/game-2.json');
  expect(jsonLines(stdout).at(-1).result.status).toBe('finished');
});

describe('testing other programs', () => {
  const script = (code) => `"${process.execPath}" -e "${code}"`;
  const WRONG = script('console.log(99)');
  const SEEN = { message: TEXT, expected: LIST, stdout: TEXT, stderr: TEXT };
  const LIMITS = '--seed 3 --tiles 12 --depth 1 --any-penguins';

  async function report(folder, line, command) {
    const { status, stdout } = await run(folder, `${line} --json --run`, { more: [command] });
    return { status, ...JSON.parse(stdout) };
  }

  test.each(['xtree', 'xstrategy', 'xboard', 'xstate', 'xref'])(
    'cases of %s pass check',
    async (name) => {
      const folder = folderWith();
      await run(folder, `penguins cases ${name} ${LIMITS} --count 1 --out pairs`);
      expect(readdirSync(join(folder, 'pairs')).sort()).toEqual(['1-in.json', '1-out.json']);
      expect(await report(folder, 'penguins check pairs --jobs 1', shellFor(name))).toMatchObject({
        status: 0,
        passed: 1,
        failed: 0,
        failures: [],
      });
    },
  );

  test.each([
    ['wrong-answer', WRONG, '3', '60', { ...SEEN, expected: [3], actual: [99] }],
    ['bad-output', script('0'), '3', '60', SEEN],
    ['crashed', script('process.exit(3)'), '3', '60', SEEN],
    ['timed-out', script('setTimeout(Date, 60000)'), '3', '100ms', SEEN],
    ['bad-pair', WRONG, '[', '60', { message: TEXT }],
  ])('check reports %s', async (kind, command, answer, limit, fields) => {
    const folder = folderWith();
    mkdirSync(join(folder, 'pairs'));
    writeFileSync(join(folder, 'pairs', '1-in.json'), asInput('xboard.json'));
    writeFileSync(join(folder, 'pairs', '1-out.json'), answer);
    const failure = { file: join('pairs', '1-in.json'), kind, ...fields };
    expect(await report(folder, `penguins check pairs --time-limit ${limit}`, command))
      .toMatchObject({ status: 1, passed: 0, failed: 1, failures: [failure] });
  });

  test('check without pairs is exit 2', async () => {
    expect((await run(folderWith(), 'penguins check . --run', { more: [WRONG] })).status).toBe(2);
  });

  test('fuzz passes a right program, and saves what a wrong one fails', async () => {
    const folder = folderWith();
    const line =
      `penguins fuzz xboard ${LIMITS} --cases 2 --jobs 1 --time-limit 60 --shrink-time 100ms --save found`;
    expect(await report(folder, line, shellFor('xboard'))).toMatchObject({
      status: 0,
      passed: 2,
      seed: 3,
    });
    const found = await report(folder, line, WRONG);
    const failure = {
      ...SEEN,
      kind: 'wrong-answer',
      actual: [99],
      reason: TEXT,
      isFullyShrunk: BOOLEAN,
    };
    expect(found).toMatchObject({ status: 1, passed: 0, seed: 3, failure });
    const saved = readFileSync(join(folder, 'found', '1-in.json'), 'utf8');
    expect(JSON.parse(saved)).toEqual(found.failure.input);
  });
});
