import { playMatch } from '@proj/fish-referee';
// As it is built, because its threads and processes run the scripts beside it.
import { leagueNames, runLeague, runMatch, threadPlayer } from '@proj/fish-remote';
import { greedyStrategy } from '@proj/fish-strategy';
import { createStrategy } from '@proj/fish-strategy/players';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { folderWith } from '../../../../test/folders.js';

const SMALL = { board: { rows: 4, columns: 4 }, games: 2, concurrency: 1 };
const urlOf = (name) => pathToFileURL(createRequire(import.meta.url).resolve(name));

afterEach(() => void vi.useRealTimers().restoreAllMocks());

/** A `js:` player that is greedy, but for these methods. */
function moduleWith(methods = '') {
  const text = `import { greedyStrategy } from '${urlOf('@proj/fish-strategy')}';
    export default { ...greedyStrategy(), ${methods} };`;
  return `js:${join(folderWith({ 'my bot.mjs': text }), 'my bot.mjs')}`;
}

async function gamesOf(play, players, options) {
  const games = [];
  const onGame = ({ index, result }) => games[index] = result.record;
  const { players: statistics } = await play(players, {
    names: ['a', 'b', 'c'],
    onGame,
    ...options,
  });
  return { games, statistics };
}

describe('a player plays as it would in this thread', () => {
  const specs = ['engine:300n', 'random', 'engine:beginner'];
  const here = specs.map((spec) => (game) => createStrategy(spec, game));
  const series = { games: 5, seed: 7, rules: 'classic', board: { rows: 6, columns: 3, fish: 1 } };

  test.each([
    ['when a thread plays whole games', specs, { concurrency: 1 }],
    ['on any number of cores', specs, { concurrency: 3 }],
    ['beside a player of our own', specs.with(1, here[1]), { concurrency: 1 }],
  ])('%s', async (_, players, options) => {
    const expected = await gamesOf(playMatch, here, series);
    expect(await gamesOf(runMatch, players, { ...series, ...options })).toEqual(expected);
    expect(expected.games).toHaveLength(6);
  });

  test('from an opening, in a process, and as a module in a thread', async () => {
    const players = [['red', [0, 0]], ['white', [3, 3]]].map(([color, place]) => ({
      color,
      score: 1,
      places: [place],
    }));
    const options = { games: 2, openings: [{ players, board: Array(4).fill([1, 2, 3, 4]) }] };
    const expected = await gamesOf(
      playMatch,
      [greedyStrategy(), createStrategy('standard:1')],
      options,
    );
    const module = moduleWith();
    for (const player of ['greedy', module, (game) => threadPlayer(module, game)]) {
      expect(await gamesOf(runMatch, [player, 'standard:1'], options)).toEqual(expected);
    }
  });
});

test.each([
  [
    `cmd:echo '"a"'; echo "Error: oops" >&2; exit 1`,
    /disconnected.*the program ended: Error: oops/,
  ],
  [`cmd:echo '"a" "void" "void" "void" [9,9]'; cat >/dev/null`, /illegal-action/],
  ['move() { throw new RangeError("oops"); }', /RangeError: oops \(at my bot\.mjs:2:/],
  ['move() { console.log("hmm"); return null.x; }', /"stderr":\["hmm"/],
  ['move() { process.exit(3); }', /exited with code 3/],
  ['move: () => "north"', /bad-reply.*the reply was \\"north/],
])('`%s` forfeits, and the match goes on', async (code, report) => {
  const onForfeit = vi.fn();
  const player = code.startsWith('cmd:') ? code : moduleWith(code);
  const { players } = await runMatch([`ann=${player}`, 'greedy'], { ...SMALL, onForfeit });
  expect(players).toMatchObject([{ forfeits: 2 }, { wins: 2 }]);
  expect(onForfeit.mock.lastCall[0]).toMatchObject({ index: 1, player: 0, name: 'ann' });
  expect(JSON.stringify(onForfeit.mock.lastCall)).toMatch(report);
});

test.each([
  [
    'a silent program',
    () => [`cmd:echo '"a"'; sleep 100`, 'greedy'],
    'start',
    /"start", and nothing came/,
  ],
  [
    'a module',
    () => [moduleWith('move() { for (;;); }'), 'greedy'],
    'take-turn',
    /"take-turn", and nothing came back.*flush/,
  ],
  ['a whole game in a thread', () => ['standard:64', 'greedy'], 'take-turn', /^$/],
  ['a turn in a thread', () => ['standard:64', greedyStrategy()], 'take-turn', /^$/],
])('%s runs out of time, and the match goes on', async (_, playersOf, method, explained) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  const onForfeit = vi.fn();
  const { players } = await runMatch(playersOf(), {
    games: 2,
    concurrency: 1,
    names: ['slow'],
    timeLimit: 1e6,
    onForfeit,
    onMessage: ({ value }, { name }) => {
      if (name === 'slow' && value?.[0] === method) {
        setImmediate(() => vi.advanceTimersByTime(1.01e6));
      }
    },
  });
  expect(players).toMatchObject([{ forfeits: 2 }, { wins: 2, forfeits: 0 }]);
  const [{ reason, explanation }] = onForfeit.mock.lastCall;
  expect([reason, explanation.join(' ')]).toEqual(['timeout', expect.stringMatching(explained)]);
});

test('a signal ends a game that a thread is thinking about', async () => {
  const stop = new AbortController();
  const onMessage = ({ value }) => value[0] === 'take-turn' && setImmediate(() => stop.abort());
  expect(await runMatch(['standard:64', 'standard:64'], { signal: stop.signal, onMessage }))
    .toMatchObject({ status: 'unfinished', games: 0 });
});

test.each([
  ['cmd:no-such-program', /^ann does not start: .*no-such-program.*not found/],
  ['cmd:echo one >&2; echo two >&2', /ann printed:\none\ntwo/],
  ['js:DIR/none.mjs', /there is no file/],
])('no game is played if %s does not start', async (player, told) => {
  const [records, warnings] = [folderWith({}), []];
  const error = await runLeague(['greedy', 'random', `ann=${player.replace('DIR', records)}`], {
    records,
    sandbox: false,
    onWarning: (text) => warnings.push(text),
  }).catch((error) => error);
  expect([error.code, readdirSync(records)]).toEqual(['does-not-start', []]);
  expect([error.message, ...warnings].join('\n')).toMatch(told);
});

test.each([
  ['empty.mjs', 'must have the functions place and move'],
  ['typo.mjs', 'node --check'],
  ['old style.cjs', 'Error: oops (at old style.cjs:1:'],
  ['caller.mjs', 'Error: oops (at helper.mjs:2:'],
])('the module %s is refused', async (name, message) => {
  vi.spyOn(console, 'error').mockReturnValue();
  const folder = folderWith({
    'empty.mjs': '',
    'old style.cjs': 'throw new Error("oops");',
    'typo.mjs': 'export default { a b };',
    'caller.mjs': 'import { help } from "./helper.mjs"; help();',
    'helper.mjs': 'export function help() {\n throw new Error("oops"); }',
  });
  await expect(threadPlayer(`js:${join(folder, name)}`)).rejects
    .toMatchObject({ code: 'does-not-start', message: expect.stringContaining(message) });
});

test('a module that does not say the phase plays on after a rival is eliminated while placing', async () => {
  const first = (decode) => `async (state) => {
    const game = (await import('${urlOf('@proj/fish-core/mutable')}')).mutableState(state);
    const moves = new Int32Array(game.maxMoves);
    game.moves(moves);
    return game.${decode}(moves[0]);
  }`;
  const module = moduleWith(`place: ${first('toPosition')}, move: ${first('toAction')}`);
  const { players } = await runMatch([module, 'greedy', `cmd:echo '"quitter"'`], { games: 3 });
  expect(players.map(({ forfeits }) => forfeits)).toEqual([0, 0, 3]);
});

test('a command keeps its own =, and in a league every player has a name of its own', () => {
  const bot = 'cmd:KIND=greedy ./bot';
  expect(leagueNames([bot, `Zoë B=${bot}`, 'random', 'random', 'random', greedyStrategy, {
    name: 'random',
  }]))
    .toEqual([bot, 'Zoë B', 'random', 'random#2', 'random#3', 'player 6', 'random#4']);
});

test.each([
  [['greedy'], {}, 'at least 2 players'],
  [['greedy', 'random'], { seats: 4 }, 'at least 4 players'],
  [['greedy', 'random'], { resume: true }, 'records: expected a folder'],
  [['a=greedy', 'a=random'], {}, 'named a'],
  [['=greedy', 'random'], {}, 'a name before'],
  [['greedy', 'engine:fast'], {}, '"engine:fast": expected the engine with a time (100ms'],
  [['greedy', 'cmd:'], {}, 'a command'],
  [['greedy', 'js:'], {}, 'a file'],
])('a league of %j with %j is refused', async (players, options, message) => {
  await expect(runLeague(players, options)).rejects.toThrow(message);
});
