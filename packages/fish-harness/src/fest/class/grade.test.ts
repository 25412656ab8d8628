import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../../../apps/cli/test/commands.js';
import { hasSandbox } from '../../../../../test/sandbox.js';
import { LocalHost } from '../../../../fish-remote/src/index.js';
import { festReport, formatFestCsv, formatFestTable, gradeClass } from '../../fest.js';

/** The answer for one row of tiles is 0, whatever its length. */
const input = (length) => JSON.stringify({ position: [0, 0], board: [Array(length).fill(1)] });
const pair = (stem, length) => ({ [`${stem}-in.json`]: input(length), [`${stem}-out.json`]: '0' });
const script = (body) => `#!/bin/sh\n${body}\n`;
const RIGHT = script('echo 0');

function classWith(files) {
  const root = folderWith(files);
  for (const name of Object.keys(files)) {
    if (basename(name) === 'xboard') chmodSync(join(root, name), 0o755);
  }
  return root;
}

const grade = (root, options) =>
  gradeClass('xboard', root, new LocalHost({ confine: hasSandbox }), {
    concurrency: 2,
    ...options,
  });
const notesOf = ({ teams }) => Object.fromEntries(teams.map(({ name, note }) => [name, note]));
const saying = (text) => expect.stringContaining(text);

describe.skipIf(process.platform === 'win32')('a class of repositories', () => {
  test("is graded by each one's assignment folder", async () => {
    const { pairs, teams } = await grade(classWith({
      'a/3_board/xboard': script('cat ../Fish/answer'),
      'a/Fish/answer': '0',
      'a/Fish/old/xboard': script('exit 1'),
      ...pair('a/3_board/Tests/1', 1),
      ...pair('a/3_board/Other/fest/b/1', 2),
      ...pair('a/4/Tests/1', 3),
      'b/Makefile': 'xboard:\n\tfalse\n',
      'b/2/Makefile': '# Not xboard.\nall:\n\tfalse\n',
      ...pair('b/2/Tests/1', 4),
      'b/3/Makefile': 'all:\n\tmkdir out\n\tinstall Other/xboard ./xboard\n',
      'b/3/Other/xboard': RIGHT,
      ...pair('b/3/Tests/1', 5),
      'c/xboard': RIGHT,
      ...pair('c/deep/down/1', 6),
    }));
    expect(pairs.map(({ file }) => file))
      .toEqual(['a/3_board/Tests/1-in.json', 'b/3/Tests/1-in.json', 'c/deep/down/1-in.json']);
    expect(teams).toMatchObject(Array(3).fill({ submitted: 1, passed: 3, note: '' }));
  });

  test('finds the folder by its Makefile or its tests, and never sweeps the milestones', async () => {
    const other = { '-in.json': '{"players": [], "board": [[1]]}', '-out.json': 'false' };
    const milestone = (stem) =>
      Object.fromEntries(Object.entries(other).map(([end, text]) => [stem + end, text]));
    const { teams } = await grade(classWith({
      'copies/Fish/out/program': RIGHT,
      'copies/3/Makefile': 'all:\n\tinstall ../Fish/out/program ../3/xboard\n',
      ...pair('copies/3/Tests/1', 1),
      'scripted/3/Makefile': 'all:\n\tsh build.sh\n',
      'scripted/3/build.sh': 'echo echo 0 > xboard; chmod +x xboard',
      ...milestone('scripted/2/Tests/1'),
      ...pair('scripted/3/Tests/1', 2),
      'skipped/Makefile': 'all:\n\tfalse\n',
      ...milestone('skipped/4/Tests/1'),
      ...pair('skipped/6/classmates/1', 3),
      'source/Fish/xboard': RIGHT,
      'source/3/Makefile': 'xboard:\n\tcp ../Fish/xboard .\n',
      ...pair('source/3/Tests/1', 4),
    }));
    const works = { submitted: 1, passed: 3, note: '' };
    expect(teams).toMatchObject([works, works, {
      submitted: 0,
      note: expect.stringMatching(/^the team's folder has no xboard; .*4\/Tests\/, 6\/classmates/),
    }, works]);
  });

  test('may have its folder, its build and its start named', async () => {
    const root = classWith({
      'a/2/xboard': script('exit 1'),
      'a/3-board/Makefile': 'all:\n\tfalse\n',
      ...pair('a/3-board/1', 1),
      ...pair('b/1', 2),
    });
    const { teams } = await grade(root, {
      folder: './3*/',
      build: 'echo 0 > out # all',
      run: 'cat out',
    });
    expect(teams).toMatchObject([
      { submitted: 1, passed: 1, note: '' },
      { submitted: 0, passed: 0, note: saying('no folder matches ./3*/') },
    ]);
  });

  test('is told why each program cannot work, in the same words everywhere', async () => {
    const root = classWith({
      'works/xboard': script('cat > "$TMPDIR/input.json"; echo 0 > /dev/stdout'),
      ...pair('works/1', 1),
      'unbuilt/Makefile': 'xboard:\n\t@echo A.java:3: error: oops; seq 5; false\n',
      'prebuilt/Makefile': 'all:\n\tfalse\n',
      'prebuilt/xboard': RIGHT,
      'stuck/Makefile': 'xboard:\n\tsleep 100\n',
      'complains/xboard': script('echo the jar is missing'),
      'wrong/xboard': script('echo 7'),
      'python/xboard': '#!/no/such/python3\n',
      'env/xboard': '#!/usr/bin/env no-such-python\n',
      'crlf/xboard': '#!/bin/sh\r\necho 0\r\n',
      'spaced/xboard': '#!/bin/sh\u00a0\necho 0\n',
      'plain/3/xboard': RIGHT,
      'misnamed/3/xboard\u200b': RIGHT,
      'suffixed/3/Xboard.py': '',
      'zipped/work.zip': '',
      'twice/3/xboard': RIGHT,
      'twice/3 copy/xboard': RIGHT,
    });
    chmodSync(join(root, 'plain/3/xboard'), 0o644);
    const fest = await grade(root, { buildTimeLimit: 3000 });
    expect(notesOf(fest)).toEqual({
      works: '',
      unbuilt: expect.stringMatching(/^the build failed.*A.java:3: error: oops.*has no xboard$/),
      prebuilt: expect.stringMatching(/^the build failed[^;]*$/),
      stuck: saying('the build failed: the command ran past the time limit of 3 s'),
      complains: saying('it printed: the jar is missing'),
      wrong: 'passes no test: the answer is wrong (it printed: 7)',
      python: saying('names /no/such/python3, which was not found'),
      env: saying('names no-such-python, which was not found'),
      crlf: saying('CRLF (/bin/sh<U+000D>)'),
      spaced: saying('names /bin/sh<U+00A0>'),
      plain: '3/xboard is not executable; run chmod +x 3/xboard',
      misnamed: saying('only 3/xboard<U+200B>'),
      suffixed: saying('only 3/Xboard.py'),
      zipped: saying('left out work.zip (still packed)'),
      twice: 'graded 3/ and not 3 copy/',
    });
    expect(fest.teams.filter(({ passed }) => passed).map(({ name }) => name))
      .toEqual(['prebuilt', 'twice', 'works']);
    expect(fest.teams.at(-3)).toMatchObject({ name: 'works', caught: [] });
    const pages = [...festReport(fest)].filter(({ name }) => /index|wrong/.test(name));
    for (
      const text of [formatFestTable(fest), formatFestCsv(fest), ...pages.map((one) => one.text)]
    ) {
      expect(text).toContain(notesOf(fest).wrong);
    }
  });

  test('leaves nothing out in silence', async () => {
    const root = classWith({
      'a/xboard': RIGHT,
      ...pair('a/Tests/1', 1),
      'a/Tests.zip': '',
      'a/Tests/4_in.json': '',
      'a/Tests/1-in.json.txt': '',
      'a/Tests/5-in.json\u200b': '',
      'a/Tests/6\u200b-in.json': input(6),
      'a/Tests/6-out.json': '0',
      'a/package.json': '',
      'a/main.json': '',
      'b/3/xboard': RIGHT,
      ...pair('b/Tests/1', 2),
      'b.zip': '',
      'c.zip': '',
    });
    symlinkSync('../b/Tests', join(root, 'a/borrowed'));
    symlinkSync('../b/Tests/1-in.json', join(root, 'a/7-in.json'));
    writeFileSync(join(root, 'a/7-out.json'), '0');
    const isLinux = process.platform === 'linux';
    if (isLinux) mkdirSync(Buffer.from(join(root, 'caf\xe9'), 'latin1'));
    const fest = await grade(root);
    expect(fest.warnings).toEqual([
      'left out c.zip (still packed)',
      ...isLinux ? [String.raw`left out caf\xE9 (its name is not UTF-8)`] : [],
    ]);
    expect(notesOf(fest)).toEqual({
      a: 'left out borrowed (it is a link that leads out of the folder); '
        + 'left out Tests/1-in.json.txt, Tests/4_in.json, Tests/5-in.json<U+200B> '
        + '(not named <n>-in.json or <n>-out.json)',
      b: saying('left out the pairs in Tests/'),
    });
    expect(fest.pairs.map(({ reason }) => reason)).toEqual([
      saying('leads out of the folder'),
      undefined,
      saying('6<U+200B>-in.json'),
      saying('no -in.json'),
    ]);
  });

  test('says where it looked, if no team has a program', async () => {
    const root = classWith(pair('a/1', 1));
    expect((await grade(root)).warnings).toEqual([
      saying(`each team in ${root} for an executable`),
    ]);
  });

  test("runs the staff's pairs, and credits nobody with them", async () => {
    const root = classWith({
      'a/xboard': RIGHT,
      ...pair('a/1', 1),
      ...pair('staff/1', 1),
      ...pair('staff/2', 2),
      'staff/2-out.json': '9',
    });
    expect(await grade(root, { tests: join(root, 'staff') })).toMatchObject({
      pairs: [{ file: 'staff/1-in.json', status: 'valid' }, {}, { team: 'a', status: 'duplicate' }],
      teams: [{ name: 'a', submitted: 1, accepted: 0, passed: 1 }],
      warnings: [saying("the staff's staff/2-in.json (wrong-output")],
    });
  });

  test('is run again where any file has changed, in its content or its mode', async () => {
    const root = classWith({
      ...pair('a/3/1', 1),
      'a/3/xboard': script('chmod +x xboard; date >> log; ../Fish/answer || echo 2'),
      'a/Fish/answer': script('echo 1'),
    });
    const finished = [];
    const again = async () => {
      const { teams } = await grade(root, { finished, onRun: (run) => finished.push(run) });
      return [teams[0].failures[0]?.actual, finished.length];
    };
    expect([await again(), await again()]).toEqual([[2, 1], [2, 1]]);
    chmodSync(join(root, 'a/Fish/answer'), 0o755);
    expect(await again()).toEqual([1, 2]);
    writeFileSync(join(root, 'a/Fish/answer'), RIGHT);
    expect(await again()).toEqual([undefined, 3]);
  });
});
