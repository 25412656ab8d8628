import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { startServer } from './clients.js';
import { folderWith, inCli, run, shellFor, watch } from './commands.js';

const SMALL = ['--rows', '4', '--columns', '4', '--games', '2', '--jobs', '1'];
const shell = (script) => spawnSync('sh', ['-c', script], { encoding: 'utf8' });
const linesOf = (file) =>
  readFileSync(file, 'utf8').trim().split('\n').map((line) => JSON.parse(line));

/** The player of `init`, with another body for `move`. */
function moduleWith(move) {
  const folder = folderWith({});
  run('penguins', ['init', folder]);
  const file = join(folder, 'my bot.mjs');
  writeFileSync(
    file,
    `import bot from './bot.mjs';\nexport default { ...bot, move(state) { ${move} } };`,
  );
  return `js:${file}`;
}

describe('init', () => {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

  test.each(['js', 'ts', 'python'])(
    'writes a %s player that the printed command plays',
    (language) => {
      const folder = join(folderWith({}), "Zoë's bot");
      const { stdout } = run('penguins', ['init', folder, '--language', language]);
      const command = stdout.trim().replace(
        'npx -y -p typescript tsc',
        `"${process.execPath}" "${tsc}"`,
      )
        .replace('penguins arena', `${shellFor('penguins')} arena`);
      for (const rules of ['', '--rules classic']) {
        const played = shell(`${command} --games 2 ${rules} --json`);
        expect([played.stderr, JSON.parse(played.stdout).players[0].forfeits]).toEqual(['', 0]);
      }
    },
  );

  test('replaces no file', () => {
    const folder = folderWith({ 'tsconfig.json': 'mine' });
    expect(run('penguins', ['init', folder, '--language', 'ts']).status).toBe(2);
    expect([
      readFileSync(join(folder, 'tsconfig.json'), 'utf8'),
      existsSync(join(folder, 'bot.mts')),
    ])
      .toEqual(['mine', false]);
  });
});

describe('a js: player', () => {
  test.each([
    ['for (;;);', /timeout.*"take-turn", and nothing came back.*flush/s],
    ['throw new RangeError("oops");', /RangeError: oops \(at my bot\.mjs:2:/],
    ['console.log("hmm"); return null.x;', /The last that it printed.*\n {4}hmm\n/],
    ['process.exit(3);', /exited with code 3/],
    ['return "north";', /bad-reply.*the reply was "north"/s],
  ])('that does `%s` forfeits, and the match goes on', (move, explanation) => {
    const { status, stdout, stderr } = run('penguins', [
      'arena',
      moduleWith(move),
      'greedy',
      ...SMALL,
      '--time-limit',
      '3',
      '--json',
    ]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(explanation)]);
    expect(JSON.parse(stdout).players).toMatchObject([{ forfeits: 2 }, { wins: 2 }]);
  });

  test.each([
    ['none.mjs', 'there is no file'],
    ['empty.mjs', 'must have the functions place and move'],
    ['typo.mjs', 'node --check'],
    ['old style.cjs', 'Error: oops (at old style.cjs:1:'],
    ['caller.mjs', 'Error: oops (at helper.mjs:2:'],
  ])('in %s is refused before any game', (name, message) => {
    const file = join(
      folderWith({
        'empty.mjs': '',
        'old style.cjs': 'throw new Error("oops");',
        'typo.mjs': 'export default { a b };',
        'caller.mjs': 'import { help } from "./helper.mjs"; help();',
        'helper.mjs': 'export function help() {\n throw new Error("oops"); }',
      }),
      name,
    );
    expect(run('penguins', ['league', `js:${file}`, 'greedy']))
      .toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

test('an illegal move is drawn, and the last line sends that call again', () => {
  const player = moduleWith('return [state.players[0].places[0], [40, 40]];');
  const { stderr } = run('penguins', ['arena', player, 'greedy', ...SMALL]);
  expect(stderr).toMatch(
    /^game 1: .* forfeits \(illegal-action\).*\n {2}The call was "take-turn", and the reply was \[\[.*\[40,40\]\]\.\n.*\bred\b/s,
  );
  const [again] = stderr.match(/printf .*/);
  expect(shell(again).stdout).toMatch(/^"js"\n("void"\n){3}\[\[\d,\d\],\[40,40\]\]\n$/);
});

describe('--log', () => {
  test('has both directions of every player, and what a program prints', () => {
    const file = join(folderWith({}), 'log');
    const player = `ann=${moduleWith('console.log("thinking"); return bot.move(state);')}`;
    run('penguins', ['arena', player, 'greedy', ...SMALL, '--log', file]);
    const time = expect.stringMatching(/^\d{4}-.*Z$/);
    expect(linesOf(file)).toEqual(
      expect.arrayContaining([
        { time, game: 1, player: 'ann', from: 'server', value: ['playing-as', ['red']] },
        { time, game: 2, player: 'ann', from: 'client', value: 'void' },
        { time, game: 2, player: 'ann', from: 'stderr', text: expect.stringContaining('thinking') },
        {
          time,
          game: 1,
          player: 'greedy',
          from: 'client',
          value: [expect.any(Number), expect.any(Number)],
        },
      ]),
    );
  });

  test('is the same at both ends of a connection', async () => {
    const [atServer, atClients] = ['server', 'clients'].map((name) => join(folderWith({}), name));
    const { port, ended } = await startServer(
      '--max-players',
      '2',
      '--time-limit',
      '60',
      '--log',
      atServer,
    );
    await Promise.all([watch('xclients', ['2', port, '--log', atClients]).ended, ended]);
    const talkOf = (file, name) =>
      linesOf(file).filter(({ player }) => player.includes(name)).map((
        { from, value },
      ) => [from, value]);
    expect([['client', 'botB'], ...talkOf(atServer, 'botB')]).toEqual(talkOf(atClients, 'botB'));
  });
});

test('a module that does not say the phase plays on after a rival is eliminated while placing', () => {
  const mutable = pathToFileURL(inCli('../../packages/fish-core/dist/mutable.js'));
  const folder = folderWith({
    'first.mjs': `import { mutableState } from '${mutable}';
      const first = (decode) => (state) => {
        const game = mutableState(state);
        const moves = new Int32Array(game.maxMoves);
        game.moves(moves);
        return game[decode](moves[0]);
      };
      export default { place: first('toPosition'), move: first('toAction') };`,
  });
  const players = [`js:${join(folder, 'first.mjs')}`, 'greedy', `cmd:echo '"quitter"'`];
  const { stdout } = run('penguins', ['arena', ...players, '--games', '3', '--json']);
  expect(JSON.parse(stdout).players.map(({ forfeits }) => forfeits)).toEqual([0, 0, 3]);
});
