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
    const args = ['random', 'greedy', '--sprt', '-10,90', '--games'];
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

  test.skipIf(process.platform !== 'linux')(
    'leaves no bot of ours thinking if it is killed',
    async () => {
      const folder = folderWith({});
      const [pid, calls] = [join(folder, 'pid'), join(folder, 'calls')];
      const bot = `cmd:tee ${calls} | sh -c 'echo $$ >${pid}; exec ${
        shellFor('penguins')
      } bot engine:1000s'`;
      const { child } = watch('penguins', [
        'arena',
        bot,
        'greedy',
        '--jobs',
        '1',
        '--time-limit',
        '1000',
      ]);
      await expect.poll(() => readFileSync(calls, 'utf8'), { timeout: 30_000 }).toContain('setup');
      const isThinking = () => isRunning(readFileSync(pid, 'utf8').trim());
      expect(isThinking()).toBe(true);
      child.kill('SIGKILL');
      await expect.poll(isThinking, { timeout: 30_000 }).toBe(false);
    },
  );

  test.skipIf(process.platform !== 'linux')(
    'prints the results so far at Ctrl-C, and leaves no child',
    async () => {
      const pids = join(folderWith({}), 'pids');
      // It is tried once, forfeits its first game, and hangs in its second.
      const program =
        `cmd:echo >>${pids}; test $(wc -l <${pids}) -le 2 && exec echo '"a"'; echo '"a"'; sleep 100 & echo $$ $! >${pids}; wait`;
      const match = watch('penguins', [
        'arena',
        program,
        'greedy',
        '--jobs',
        '1',
        '--time-limit',
        '100',
      ]);
      await match.told(/game 1: /);
      await expect.poll(() => readFileSync(pids, 'utf8'), { timeout: 30_000 }).toMatch(/\d+ \d+\n/);
      match.child.kill('SIGINT');
      expect(await match.ended).toMatchObject({
        signal: 'SIGINT',
        stdout: expect.stringContaining('Stopped after 1 of 100 games.'),
      });
      await expect.poll(() => readFileSync(pids, 'utf8').trim().split(' ').filter(isRunning), {
        timeout: 30_000,
      }).toEqual([]);
    },
  );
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
