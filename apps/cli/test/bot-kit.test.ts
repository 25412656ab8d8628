import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, run, shellFor, startServer, watch } from './commands.js';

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
      // The second time, it has been compiled.
      for (const [rules, compile] of [
        ['', `"${process.execPath}" "${tsc}"`],
        ['--rules classic', 'true'],
      ]) {
        const command = stdout.trim().replace('npx -y -p typescript tsc', compile)
          .replace('penguins arena', `${shellFor('penguins')} arena`);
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

test('an illegal move is drawn, and the last line sends that call again', () => {
  const player = moduleWith('console.log("hmm"); return [state.players[0].places[0], [40, 40]];');
  const { stderr } = run('penguins', ['arena', player, 'greedy', ...SMALL]);
  expect(stderr).toMatch(
    /^game 1: .* forfeits \(illegal-action\).*\n {2}The last that it printed.*\n {4}hmm\n {2}The call was "take-turn", and the reply was \[\[.*\[40,40\]\]\.\n.*\bred\b/s,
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
    const { port, ended } = await startServer('--max-players 2 --log', atServer);
    await Promise.all([watch('xclients', ['2', port, '--log', atClients]).ended, ended]);
    const talkOf = (file, name) =>
      linesOf(file).filter(({ player }) => player.includes(name)).map((
        { from, value },
      ) => [from, value]);
    expect([['client', 'botB'], ...talkOf(atServer, 'botB')]).toEqual(talkOf(atClients, 'botB'));
  });
});
