import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../../apps/cli/test/commands.js';
import { hasSandbox } from '../../../../test/sandbox.js';
import { runCommand, Sandbox, spawnPlayer } from '../index.js';

afterEach(() => vi.unstubAllEnvs());

function open(options) {
  const sandbox = new Sandbox(options);
  onTestFinished(() => sandbox.close());
  return async (command, more) => (await runCommand(command, { sandbox, ...more })).stdout;
}

const MODES = [[false], ...hasSandbox ? [[true]] : []];

describe.skipIf(process.platform === 'win32').each(MODES)('with confine: %s', (confine) => {
  test('a program changes only its own copy, home and temporary folder, which last', async () => {
    const folder = folderWith({ 'src/a': 'old', 'records/1': '', 'records/shown/2': '' });
    chmodSync(join(folder, 'src/a'), 0o444);
    const options = {
      folder,
      confine,
      hide: [join(folder, 'records')],
      allow: [join(folder, 'records/shown')],
    };
    const [one, other] = [open(options), open(options)];
    await one('echo 1 > a; echo 2 > ~/b; echo 3 > "$TMPDIR/c"', { cwd: 'src' });
    const look = 'cat src/a ~/b "$TMPDIR/c"; ls records';
    expect([await one(look), await other(look)]).toEqual(['1\n2\n3\nshown\n', 'oldshown\n']);
    expect(readFileSync(join(folder, 'src/a'), 'utf8')).toBe('old');
  });

  test('a copy keeps the times that make goes by, and closing leaves nothing', async () => {
    const [folder, temporary] = [folderWith({ a: '' }), folderWith({})];
    vi.stubEnv('TMPDIR', temporary);
    const sandbox = new Sandbox({ folder, confine });
    const script = `mkdir -p d/e; chmod 0 d; "${process.execPath}" -p "fs.statSync('a').mtimeMs"`;
    const { stdout } = await runCommand(script, { sandbox });
    expect(Math.abs(stdout - statSync(join(folder, 'a')).mtimeMs)).toBeLessThan(0.01);
    sandbox.close();
    expect(readdirSync(temporary)).toEqual([]);
  });

  test('a program reaches what is allowed by a relative path, and the modules of pip --user', async () => {
    const site = spawnSync('python3', ['-m', 'site', '--user-site'], { encoding: 'utf8' }).stdout;
    const home = folderWith({
      'team/x': '',
      'bots/a': 'a',
      [`${relative(homedir(), site.trim())}/mine.py`]: 'print(1)',
    });
    vi.stubEnv('HOME', home);
    const run = open({ folder: join(home, 'team'), confine, allow: [join(home, 'bots/a')] });
    expect(await run('cat ../bots/a; python3 -c "import mine"')).toBe('a1\n');
  });

  test('a program gets only the variables that are let in', async () => {
    const home = folderWith({
      '.npmrc': 'registry=https://mirror.test/\n//a.test/:_authToken=key',
    });
    for (const name of ['SECRET', 'WANTED']) vi.stubEnv(name, name.toLowerCase());
    vi.stubEnv('HOME', home);
    vi.stubEnv('HTTPS_PROXY', 'http://me:key@proxy.test');
    for (const name of ['npm_config_registry', 'NPM_CONFIG_REGISTRY']) vi.stubEnv(name, undefined);
    const run = open({ folder: home, confine, env: ['WANTED', 'GIVEN=a=b'] });
    const seen = await run('env; cat .npmrc', { network: true });
    expect(seen.split('\n')).toEqual(
      expect.arrayContaining([
        'WANTED=wanted',
        'GIVEN=a=b',
        'npm_config_registry=https://mirror.test/',
      ]),
    );
    expect(seen).not.toMatch(/secret|key/);
  });
});

describe.skipIf(!hasSandbox)('a confined program', () => {
  test('sees what is allowed, read-only, and nothing else of ours', async () => {
    const root = folderWith({
      'team/node_modules/a': 'a',
      secret: 'S',
      'lib/b': 'b',
      'lib/staff/c': 'S',
    });
    symlinkSync('../secret', join(root, 'team/link'));
    const run = open({
      folder: join(root, 'team'),
      allow: [join(root, 'lib')],
      hide: [join(root, 'lib/staff')],
    });
    const files = `node_modules/a ../lib/b ../lib/staff/c link ${root}/secret`;
    expect(await run(`cat ${files}; rm -f ${files}`)).toBe('ab');
    for (const name of ['team/node_modules/a', 'lib/b', 'lib/staff/c', 'secret']) {
      expect(existsSync(join(root, name))).toBe(true);
    }
  });

  test('sees the settings of the system, but no file there that only root may read', async () => {
    const run = open({ folder: folderWith({}) });
    expect(await run('cat /etc/group')).toBe(readFileSync('/etc/group', 'utf8'));
    expect(await run('find /etc -type f ! -perm -o=r -readable -size +0')).toBe('');
  });

  test('finds the toolchains in our home, and nothing that lies beside them', async () => {
    const tool = (file) => `#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../${file}"\n`;
    const tools = {
      '.pyenv/shims/one': tool('versions/3/name'),
      '.nvm/v20/bin/two': tool('lib/name'),
      'apps/three/bin/three': tool('lib/name'),
    };
    const secrets = ['notes', '.local/share/key', '.nvm/v20/token', 'apps/key'];
    const home = folderWith({
      ...tools,
      ...Object.fromEntries(secrets.map((name) => [name, 'S'])),
      '.pyenv/versions/3/name': '1',
      '.nvm/v20/lib/name': '2',
      'apps/three/lib/name': '3',
      '.local/bin/other': '',
    });
    for (const name of Object.keys(tools)) chmodSync(join(home, name), 0o755);
    symlinkSync(join(home, 'apps/three/bin/three'), join(home, '.local/bin/three'));
    const folders = ['.pyenv/shims', '.nvm/v20/bin', '.local/bin', ''].map((one) =>
      join(home, one)
    );
    vi.stubEnv('HOME', home);
    vi.stubEnv('PATH', [...folders, process.env.PATH].join(':'));
    const run = open({ folder: folderWith({}) });
    expect(await run(`touch ${home}/.pyenv/shims/new && one`, { network: true })).toBe('1');
    expect(readdirSync(join(home, '.pyenv/shims'))).toEqual(['one']);
    expect(await run(`one; two; three; cd ${home}; cat ${secrets.join(' ')}`)).toBe('123');
  });

  test('has the network only if it is given it', async () => {
    const server = createServer((socket) => socket.end('hello')).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const call = `net.connect(${server.address().port}, '127.0.0.1').pipe(process.stdout)`;
    const run = open({ folder: folderWith({}) });
    const command = `"${process.execPath}" -e "${call}"`;
    expect([await run(command), await run(command, { network: true })]).toEqual(['', 'hello']);
  });

  test('cannot make a file of over 1 GiB', async () => {
    const run = open({ folder: folderWith({}) });
    expect(await run('truncate -s 1G a && echo 1; truncate -s 2G a && echo 2')).toBe('1\n');
  });

  test('takes all that it started with it', async () => {
    const run = open({ folder: folderWith({}) });
    await run('mkfifo ready; setsid flock lock sh -c "echo > ready; sleep 100" & cat ready');
    expect(await run('flock -w 60 lock echo free', { timeLimit: 90_000 })).toBe('free\n');
  });

  test('may be a player, in a sandbox of its own', async () => {
    const cwd = folderWith({ name: '"ann"' });
    const player = await spawnPlayer('cat name; echo; rm name; cat', { cwd, sandbox: true });
    await player.close();
    expect([player.name, readdirSync(cwd)]).toEqual(['ann', ['name']]);
  });
});

test.each([
  [{}, 'no-sandbox', /bubblewrap|Linux/],
  [{ confine: false, allow: ['no such file'] }, 'out-of-range', /no such file/],
  [{ confine: false, env: ['NO_SUCH_NAME'] }, 'out-of-range', /NO_SUCH_NAME is not set/],
])('%j is refused with its cause', (options, code, message) => {
  vi.stubEnv('PATH', folderWith({}));
  expect(() => new Sandbox(options))
    .toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});
