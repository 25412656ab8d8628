import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { socketTo } from '../../../packages/fish-remote/test/clients.js';
import { folderWith, run, watch } from './commands.js';

const LEAGUE = ['league', 'greedy', 'random', '--rows', '4', '--columns', '4', '--json'];

/** A league whose third player holds it up until `release` is called, and then forfeits. */
async function heldLeague() {
  const gate = join(folderWith({}), 'gate');
  const late = `late=cmd:echo '"a"'; until test -e ${gate}; do sleep 0.1; done`;
  const args = [...LEAGUE, late, '--time-limit', '100', '--games', '4', '--allow', dirname(gate)];
  const league = watch('penguins', [...args, '--watch', '0']);
  const [, port] = await league.told(/http:\/\/127\.0\.0\.1:(\d+)/);
  return { ...league, args, port, release: () => writeFileSync(gate, '') };
}

test('browsers that stall or vanish change nothing, and do not keep the command alive', async () => {
  const { args, port, release, ended } = await heldLeague();
  const request = 'GET /feed HTTP/1.1\r\nHost: localhost\r\n\r\n';
  const [deaf, gone, mute] = await Promise.all([1, 2, 3].map(() => socketTo(port)));
  deaf.pause().write(request);
  mute.write('GET /fe');
  gone.write(request);
  await once(gone, 'data');
  gone.resetAndDestroy();
  release();
  expect(await ended).toMatchObject({ status: 0, stdout: run('penguins', args).stdout });
});

test('the server has only its own files, under its own name, and a port in use is refused', async () => {
  const { child, port, release, ended } = await heldLeague();
  const statusOf = async (path, host = `127.0.0.1:${port}`) => {
    const [response] = await once(
      get({ host: '127.0.0.1', port, path, headers: { host } }),
      'response',
    );
    return response.resume().statusCode;
  };
  expect(await statusOf('/report/viewer.js')).toBe(200);
  expect(await statusOf('/report/../../penguins.cjs')).toBe(404);
  expect(await statusOf('/', 'example.com')).toBe(403);
  expect(run('penguins', [...LEAGUE, '--watch', port]))
    .toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('the port is in use'),
    });
  child.kill();
  release();
  await ended;
});

test('a league that is over before anyone looks waits for a browser, or for Ctrl-C', async () => {
  const [opened, interrupted] = [1, 2].map(() => watch('penguins', [...LEAGUE, '--watch']));
  const [, home] = await opened.told(/(http:\S+)[^]*The games are over/);
  expect(await (await fetch(`${home}feed`)).text()).toContain('"status":"finished"');
  const { status, stdout } = await opened.ended;
  expect([status, JSON.parse(stdout).games]).toEqual([0, 10]);

  await interrupted.told(/The games are over/);
  interrupted.child.kill('SIGINT');
  expect(await interrupted.ended).toMatchObject({ signal: 'SIGINT', stdout });
});

test('--out makes the same report of a resumed league, and replaces no other page', () => {
  const [folder, other] = [folderWith({}), folderWith({ 'index.html': 'mine' })];
  const report = (out) => ({
    ...run('penguins', [...LEAGUE, '--records', folder, '--resume', '--out', out]),
    page: readFileSync(join(out, 'index.html'), 'utf8'),
  });
  const first = report(folder);
  expect(first.page).toContain('"number":10');
  expect(report(folder)).toEqual(first);
  expect(report(other)).toMatchObject({ status: 2, page: 'mine' });
});
