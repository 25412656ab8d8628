import { playMatch } from '@proj/fish-referee';
import { greedyStrategy } from '@proj/fish-strategy';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { runCommand, spawnPlayer, Transcript } from '../index.js';

const isRunning = (pid) => /[RSD]/.test(spawnSync('ps', ['-o', 'state=', '-p', pid]).stdout);
const node = (script) => `"${process.execPath}" --input-type=module -e "${script}"`;

/** Starts a process in a session of its own, which shares the pipes, and prints its id. */
const runaway = (then) =>
  node(`import { spawn } from 'node:child_process';
    const child = spawn('sleep', ['100'], { detached: true, stdio: 'inherit' });
    console.error(child.pid + ''); ${then}`);

describe.skipIf(process.platform === 'win32')('a command', () => {
  test('gets its input, and may print more than a pipe holds', async () => {
    const input = 'é'.repeat(2 ** 20);
    const { stdout, stdoutBytes, ...rest } = await runCommand('cat; pwd >&2', { input, cwd: '/' });
    expect([stdout === input, stdoutBytes.length, rest]).toEqual([true, 2 ** 21, {
      stderr: '/\n',
      exitCode: 0,
    }]);
  });

  test('may open its input by name, and leaves no file', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'proj-'));
    onTestFinished(() => {
      vi.unstubAllEnvs();
      rmSync(folder, { recursive: true });
    });
    vi.stubEnv('TMPDIR', folder);
    expect((await runCommand('cat /dev/stdin', { input: 'a' })).stdout).toBe('a');
    expect(readdirSync(folder)).toEqual([]);

    vi.stubEnv('TMPDIR', join(folder, 'missing'));
    expect((await runCommand('cat', { input: 'a' })).stdout).toBe('a');
  });

  test('may open its output by name, as often as it likes', async () => {
    const command = 'echo a > /dev/stdout; echo b > /dev/stdout; echo c > /dev/stderr';
    expect(await runCommand(command)).toMatchObject({
      stdout: 'a\nb\n',
      stderr: 'c\n',
      exitCode: 0,
    });
  });

  test("is given none of our terminal's settings", async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const name of ['FORCE_COLOR', 'CLICOLOR_FORCE', 'COLUMNS', 'DEPTH']) vi.stubEnv(name, '1');
    const command = `${node('console.log(5)')}; echo "$CLICOLOR_FORCE,$COLUMNS,$DEPTH"`;
    expect((await runCommand(command)).stdout).toBe('5\n,,1\n');
  });

  test.each([
    ['exit 3', {}, 'crashed', 'exited with code 3'],
    ['kill -TERM $$', {}, 'crashed', 'was ended by SIGTERM'],
    ['true', { cwd: 'no such folder' }, 'crashed', 'could not be started: there is no folder'],
    ['sleep 100', { timeLimit: 50 }, 'timed-out', 'time limit of 0.05 s'],
    ['yes', {}, 'bad-output', '16 MiB'],
    ['echo 1234', { outputLimit: 4 }, 'bad-output', 'limit of 4 bytes'],
    ['exit 0', { shell: false }, 'crashed', 'could not be started: spawn exit 0 ENOENT'],
    ['/bin/sh/x', { shell: false }, 'crashed', 'could not be started: spawn ENOTDIR'],
  ])('`%s` with %j fails with its cause', async (command, options, kind, message) => {
    expect((await runCommand(command, options)).failure)
      .toEqual({ kind, message: expect.stringContaining(message) });
  });

  test('that has answered is done, and its background child is ended', async () => {
    const { stdout, stderr, failure } = await runCommand('sleep 100 & echo $! >&2; echo 1');
    expect([String(stdout), failure]).toEqual(['1\n', undefined]);
    await expect.poll(() => isRunning(stderr.trim())).toBe(false);
  });

  test('that has answered is done, even if a child out of reach holds its pipes', async () => {
    const command = runaway(`child.unref(); console.log('1')`);
    const { stdout, stderr, failure } = await runCommand(command, { timeLimit: 60_000 });
    onTestFinished(() => void process.kill(Number(stderr)));
    expect([String(stdout), failure, isRunning(stderr.trim())]).toEqual(['1\n', undefined, true]);
  });

  test('is ended with a child that has left its group', async () => {
    const stop = new AbortController();
    const running = runCommand(runaway(''), {
      signal: stop.signal,
      onStderr: (pid) => stop.abort(pid),
    });
    const pid = (await running.catch((reason) => reason)).trim();
    expect(pid).toMatch(/^\d+$/);
    await expect.poll(() => isRunning(pid)).toBe(false);
  });
});

describe.skipIf(process.platform === 'win32')('a spawned player', () => {
  const greedy = node(`import { playRemotely } from '@proj/fish-remote';
    import { greedyStrategy } from '@proj/fish-strategy';
    const streams = { input: process.stdin, output: process.stdout };
    console.error((await playRemotely(greedyStrategy(), streams, { name: 'g' })).kind);`);

  test('plays as it would in this process, and has time for its last words', async () => {
    let said = '';
    const spawned = () => spawnPlayer(greedy, { onStderr: (text) => (said += text) });
    const play = (player) => playMatch([player, greedyStrategy()], { games: 2 });
    expect(await play(spawned)).toEqual(await play(greedyStrategy()));
    expect(said).toMatch(/^((won|lost)\n){2}$/);
  });

  test.each([
    ['no-such-program', /the program ended: .*no-such-program.*not found/],
    [node(`throw new TypeError('oops')`), 'the program ended: TypeError: oops'],
    ['exit 3', 'the program ended: exited with code 3'],
    ['echo Usage: bot FILE; exit 2', /the program ended: exited with code 2, and .*Usage/],
  ])('`%s` does not start, and says why', async (command, message) => {
    const spawning = spawnPlayer(command);
    await expect(spawning).rejects.toThrow(message);
    await expect(spawning).rejects.toMatchObject({ reason: 'disconnected' });
  });

  test('may open its streams by name', async () => {
    const script = `echo '"a"' > /dev/stdout; read -r call < /dev/stdin; echo '"void"'; cat`;
    const player = await spawnPlayer(script);
    onTestFinished(() => player.close());
    await expect(player.start(true)).resolves.toBeUndefined();
  });

  test.each(['cd / && cat', 'true; cat # a comment', "true 'x' || exit; cat"])(
    'can be sent its last call again, if its command is `%s`',
    async (command) => {
      const transcript = new Transcript();
      transcript.add({ from: 'server', value: ['start', ["it's"]] });
      const again = transcript.explain({ reason: 'bad-reply', message: '' }, command).at(-1);
      expect((await runCommand(again)).stdout).toBe('["start",["it\'s"]]\n');
    },
  );

  test('is ended when it is closed, whatever it does', async () => {
    let pid = '';
    const player = await spawnPlayer(`echo $$ >&2; echo '"a"'; trap '' TERM; sleep 100`, {
      onStderr: (text) => (pid += text),
    });
    await player.close();
    expect([pid, isRunning(pid.trim())]).toEqual([expect.stringMatching(/\d/), false]);
  });
});

test.runIf(process.platform === 'linux' && process.getuid() === 0)(
  'a command that switches to another user can still open its streams by name',
  async () => {
    const command = "setpriv --reuid 65534 sh -c 'cat /dev/stdin > /dev/stdout'";
    expect(await runCommand(command, { input: 'a' })).toMatchObject({ stdout: 'a', exitCode: 0 });
  },
);
