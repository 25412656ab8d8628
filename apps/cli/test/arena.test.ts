import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, folderWith, run, shellFor, watch } from './commands.js';

const arena = (...args) => JSON.parse(run('penguins', ['arena', ...args, '--json']).stdout);
const isRunning = (pid) =>
  existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));

describe('the arena', () => {
  test('draws no verdict from two games that repeat, and says why it stops', () => {
    const board = join(folderWith({ board: '[[4,5,5,4],[4,2,2,2],[5,4,1,1],[2,5,1,3]]' }), 'board');
    const args = ['standard:1', 'greedy', '--board', board, '--sprt', '0,20', '--games', '400'];
    expect(arena(...args)).toMatchObject({
      games: 42,
      repeats: 40,
      elo: arena(...args, '--games', '2').elo,
      sprt: { accepted: null, exhausted: true },
    });
    expect(run('penguins', ['arena', ...args]).stdout)
      .toMatch(/rest on the 2 that are distinct.*can learn nothing more/s);
  });

  test('says which Elo a sequential test accepts, or that it has not decided', () => {
    const args = ['random', 'greedy', '--rows', '4', '--sprt', '-10,90', '--games'];
    const { games, planned, sprt } = arena(...args, '1000');
    expect([planned, sprt.llr < sprt.lower]).toEqual([1000, true]);
    expect(run('penguins', ['arena', ...args, '1000']).stdout).toMatch(
      new RegExp(`^${games} games.*accepts H0`, 's'),
    );
    expect(arena(...args, '2').sprt.accepted).toBeNull();
  });

  test('plays no game if a program does not start, and shows its error', () => {
    expect(run('penguins', ['arena', 'greedy', `cmd:"${process.execPath}" -e "null.x"`]))
      .toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(/null\.x\n.*TypeError.*does not start/s),
      });
  });

  test('says what it leaves out of a state that is given as the board', () => {
    const state = {
      ...JSON.parse(fixture('xstate/1-in.json')),
      board: Array(6).fill([1, 1, 1, 1]),
    };
    const folder = folderWith({
      state: JSON.stringify({ ...state, rules: 'classic' }),
      board: JSON.stringify(state.board),
    });
    const told = (file) =>
      run('penguins', ['arena', 'random', 'greedy', '--games', '2', '--board', join(folder, file)])
        .stderr;
    expect(told('state')).toMatch(/leaves out its players, .*penguins.* rules/);
    expect(told('board')).toBe('');
  });
});

describe.skipIf(process.platform !== 'linux')('the arena, when it is ended,', () => {
  const startMatch = (player) =>
    watch('penguins', ['arena', player, 'greedy', '--jobs', '1', '--time-limit', '1000']);
  const soon = (read) => expect.poll(read, { timeout: 30_000 });

  test.each(['', `cmd:${shellFor('penguins')} bot `])('leaves no bot thinking (%#)', async (by) => {
    const folder = folderWith({
      'bot.cjs': `exports.place = exports.move = () => {
        require('node:fs').writeFileSync(__dirname + '/pid', process.pid + ' ');
        for (;;);
      };`,
    });
    const { child } = startMatch(`${by}js:${folder}/bot.cjs`);
    const pid = () => readFileSync(join(folder, 'pid'), 'utf8');
    await soon(pid).toMatch(/ $/);
    expect(isRunning(pid().trim())).toBe(true);
    child.kill('SIGKILL');
    await soon(() => isRunning(pid().trim())).toBe(false);
  });

  test('prints the results so far at Ctrl-C, and leaves no child', async () => {
    const pids = join(folderWith({}), 'pids');
    // It is tried once, forfeits its first game, and hangs in its second.
    const match = startMatch(
      `cmd:echo >>${pids}; test $(wc -l <${pids}) -le 2 && exec echo '"a"'; echo '"a"'; sleep 100 & echo $$ $! >${pids}; wait`,
    );
    await match.told(/game 1: /);
    await soon(() => readFileSync(pids, 'utf8')).toMatch(/\d+ \d+\n/);
    match.child.kill('SIGINT');
    expect(await match.ended).toMatchObject({
      signal: 'SIGINT',
      stdout: expect.stringContaining('Stopped after 1 of 100 games.'),
    });
    await soon(() => readFileSync(pids, 'utf8').trim().split(' ').filter(isRunning)).toEqual([]);
  });
});
