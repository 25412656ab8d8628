import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasSandbox, SANDBOX_FLAGS } from '../../../test/sandbox.js';
import { folderWith, inCli, run, watch } from './commands.js';

/** The answer for one row of tiles is 0, whatever its length. */
const input = (length) => JSON.stringify({ position: [0, 0], board: [Array(length).fill(1)] });
const pair = (stem, length) => ({ [`${stem}-in.json`]: input(length), [`${stem}-out.json`]: '0' });
const script = (body) => `#!/bin/sh\n${body}\n`;

function classWith(files) {
  const root = folderWith(files);
  for (const name of Object.keys(files)) {
    if (basename(name) === 'xboard') chmodSync(join(root, name), 0o755);
  }
  return root;
}

const fest = (root, ...flags) =>
  run('penguins', ['fest', 'xboard', root, ...SANDBOX_FLAGS, ...flags]);
const resultOf = (root, ...flags) => JSON.parse(fest(root, '--json', ...flags).stdout);

describe.skipIf(process.platform === 'win32')('penguins fest', () => {
  test('prints a table of teams, and leaves nothing behind', () => {
    const root = classWith({
      ...pair('t2/1', 1),
      ...pair('t2/2', 26),
      't2/xboard': script('cat answer'),
      't2/answer': '0',
      ...pair('t10/1', 2),
      '-t 1/xboard': script('echo 1'),
    });
    expect(fest(root)).toEqual({
      status: 0,
      stderr: '',
      stdout: `team  pairs  accepted  passed  failed  caught
-t 1      0         0       0       2       0  passes no test: the answer is wrong (it printed: 1)
t2        2         1       2       0       0
t10       1         1       0       2       0  the team's folder has no xboard

3 pairs: 2 valid, 1 past-course-limits.
`,
    });
    expect(readdirSync(root).sort()).toEqual(['-t 1', 't10', 't2']);
    expect(resultOf(root, '--no-course-limits', '--run', 'cat answer').teams)
      .toMatchObject([{ passed: 0 }, { passed: 3 }, { failures: { 0: { kind: 'crashed' } } }]);
  });

  test('reads messy folders', () => {
    const root = classWith({
      'a/5/Tests/1-in.json': Buffer.from(`\ufeff${input(1)}\r\n`, 'utf16le'),
      'a/5/Tests/1-out.json': Buffer.from('\ufeff0\r\n', 'utf16le'),
      ...pair('a/old copy/1', 1),
      'a/2-out.json': '0',
      'a/._2-in.json': '\0',
      'a/3-in.json/inside': '',
      'a/3-out.json': '0',
      ...pair('a/4', 2),
      'a/4-in.json': ' '.repeat(2 ** 20 + 1),
      'a/xboard': script("grep -c '^{.*}$' > /dev/null && echo 0"),
      ...pair('b/1', 3),
      '__MACOSX/a/x': '',
      '.git/x': '',
      'roster.txt': '',
    });
    symlinkSync('..', join(root, 'a/up'));
    symlinkSync('../b', join(root, 'a/across'));
    const { pairs, teams } = resultOf(root);
    expect(pairs).toEqual(
      [
        ['a/2', 'unpaired', 'no -in.json'],
        ['a/3', 'malformed', 'not an ordinary file'],
        ['a/4', 'malformed', '1 MiB'],
        ['a/5/Tests/1', 'valid'],
        ['a/old copy/1', 'duplicate', 'a/5/Tests/1-in.json'],
        ['b/1', 'valid'],
      ].map(([stem, status, reason]) => ({
        file: `${stem}-in.json`,
        team: stem[0],
        status,
        reason: reason && expect.stringContaining(reason),
      })),
    );
    expect(teams).toMatchObject([{ name: 'a', passed: 2 }, { name: 'b', passed: 0 }]);
  });

  test('holds a bad program against its own team alone, and says why', () => {
    const programs = [
      ['crashes', script('echo oops >&2; exit 3'), 'crashed', 'code 3'],
      ['crlf', '#!/bin/sh\r\necho 0\r\n', 'crashed', 'CRLF'],
      ['floods', script('yes'), 'bad-output', '256 KiB'],
      ['hangs', script('sleep 100'), 'timed-out', '2 s'],
      ['plain', script('echo 0'), 'no-program', 'chmod +x'],
      ['silent', script(''), 'bad-output', 'nothing'],
      ['twice', script('echo 0 0'), 'bad-output', '2 JSON values'],
    ];
    const root = classWith({
      ...Object.fromEntries(programs.map(([team, text]) => [`${team}/xboard`, text])),
      ...pair('works/1', 1),
      'works/xboard': script('echo 0'),
    });
    chmodSync(join(root, 'plain/xboard'), 0o644);
    expect(resultOf(root, '--time-limit', '2').teams).toMatchObject([
      ...programs.map(([name, , kind, message]) => ({
        name,
        failures: [{ file: 'works/1-in.json', kind, message: expect.stringContaining(message) }],
      })),
      { name: 'works', passed: 1, failed: 0, caught: [] },
    ]);
  });

  test('writes a report, and replaces one whole, only if asked to', () => {
    const root = classWith({ ...pair('a/1', 1), 'a/xboard': script('echo 0'), 'gone/x': '' });
    const out = join(root, 'report');
    const report = () => readdirSync(out).sort();
    const grades = () => readFileSync(join(out, 'grades.csv'), 'utf8');
    expect(fest(root, '--out', out).status).toBe(0);
    for (const name of ['grades.csv', 'team-notes.html']) writeFileSync(join(out, name), 'mine');
    expect(fest(root, '--out', out))
      .toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });

    renameSync(join(root, 'gone'), join(root, 'new'));
    mkdirSync(join(out, 'team-new.html'));
    const before = report();
    expect(fest(root, '--out', out, '--force').status).toBe(2);
    expect([report(), grades()]).toEqual([before, 'mine']);

    rmSync(join(out, 'team-new.html'), { recursive: true });
    expect(fest(root, '--out', out, '--force').status).toBe(0);
    expect(report())
      .toEqual(['grades.csv', 'index.html', 'team-a.html', 'team-new.html', 'team-notes.html']);
    expect(grades()).toContain('\na,1,1,1,0,0,\n');
  });

  test('shows why a program always crashes, and takes no old report for a team', () => {
    const root = classWith({ ...pair('a/1', 1), 'old/grades.csv': '' });
    expect(fest(root, '--run', 'echo oops >&2; exit 3').stdout)
      .toMatch(/caught\na .* passes no test: .*code 3 \(it printed: oops\)\n\n/);
  });

  test.skipIf(!hasSandbox)(
    'keeps each program from the rest of the class, and from the grader',
    () => {
      const root = classWith({
        ...pair('staff/1', 2),
        ...pair('class/a/1', 1),
        'class/b/xboard': '',
        'report/old': '',
      });
      const looks = ['staff/*', 'class/a/*', 'class/.fest*', 'report/*'].map((path) =>
        `${root}/${path}`
      );
      const nosy = `ls -d ${looks.join(' ')} 2> /dev/null; rm -f ${root}/class/*/*.json; echo 0`;
      writeFileSync(join(root, 'class/b/xboard'), script(nosy));
      const flags = [
        '--tests',
        join(root, 'staff'),
        '--out',
        join(root, 'report'),
        '--allow',
        root,
      ];
      const { stdout } = fest(join(root, 'class'), ...flags, '--json');
      expect(JSON.parse(stdout).teams[1].failures).toEqual([]);
      expect(readdirSync(join(root, 'class/a'))).toHaveLength(2);
    },
  );

  test.skipIf(!hasSandbox)('keeps our own harness from a program, even if it is on PATH', () => {
    const root = classWith({ ...pair('a/1', 1), 'a/xboard': script('exec ours') });
    const bin = folderWith({});
    symlinkSync(inCli('dist/xboard.cjs'), join(bin, 'ours'));
    const env = { PATH: `${bin}:${process.env.PATH}` };
    const passed = (...flags) =>
      JSON.parse(run('penguins', ['fest', 'xboard', root, '--json', ...flags], '', { env }).stdout)
        .teams[0].passed;
    expect([passed(), passed('--allow', inCli('.'))]).toEqual([0, 1]);
  });

  test('runs nothing where there is no sandbox, and says what to do', () => {
    const root = classWith({ ...pair('a/1', 1), 'a/xboard': script('echo 0') });
    const without = (...flags) =>
      run('penguins', ['fest', 'xboard', root, '--run', 'echo 0', ...flags], '', {
        env: { PATH: root },
      });
    expect(without()).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/no sandbox.*--no-sandbox/),
    });
    expect(readdirSync(root)).toEqual(['a']);
    expect(JSON.parse(without('--no-sandbox', '--json').stdout).teams[0].passed).toBe(1);
  });

  test.each([[{}, 'no folders'], [{ 'a/x': '' }, 'no <n>-in.json']])('refuses %j', (files, why) => {
    expect(fest(classWith(files)))
      .toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(why) });
  });
});

describe.skipIf(process.platform === 'win32')('resuming a fest', () => {
  const threePairs = (program) =>
    classWith({
      ...pair('a/1', 1),
      ...pair('a/2', 2),
      ...pair('b/1', 3),
      'a/xboard': script('echo 0'),
      'b/xboard': script(program),
    });
  const runsIn = (journal) => readFileSync(journal, 'utf8').match(/"digest"/g)?.length;

  test.each(['SIGINT', 'SIGQUIT', 'SIGKILL'])('after %s runs only what is left', async (signal) => {
    const gate = folderWith({ hold: '' });
    const root = threePairs(`grep -q 1,1 && while [ -e ${gate}/hold ]; do sleep 0.1; done; echo 0`);
    const [journal, temporary] = [join(root, '.fest-xboard.jsonl'), folderWith({})];
    const flags = ['--allow', gate, '--jobs', '1', '--time-limit', '100'];
    const args = ['fest', 'xboard', root, ...SANDBOX_FLAGS, ...flags];
    const env = { PATH: process.env.PATH, TMPDIR: temporary };
    const { child, ended } = watch('penguins', args, { env, cwd: gate });
    await expect.poll(() => runsIn(journal), { timeout: 60_000 }).toBe(4);
    child.kill(signal);
    expect(await ended).toMatchObject({ signal, stdout: '', stderr: '' });
    if (signal !== 'SIGKILL') expect(readdirSync(temporary)).toEqual([]);
    rmSync(join(gate, 'hold'));
    appendFileSync(journal, '{"format":1,"te');

    const { stdout, stderr } = fest(root, ...flags, '--json');
    expect(stderr).toContain('4 of 6 runs done');
    expect(JSON.parse(stdout).teams).toMatchObject([{ passed: 3 }, { passed: 3 }]);
    expect(existsSync(journal)).toBe(false);
  });

  test('runs again whatever has changed', () => {
    const root = threePairs('echo 0');
    const journal = join(root, 'kept');
    const again = (...flags) => {
      fest(root, '--journal', journal, ...flags);
      return runsIn(journal);
    };
    expect([again(), again()]).toEqual([6, 6]);
    writeFileSync(join(root, 'a/2-in.json'), input(4));
    expect(again()).toBe(6 + 3 + 1);
    expect([again('--no-resume'), again('--time-limit', '20'), again('--env', 'A=1')])
      .toEqual([6, 12, 18]);
  });

  test('opens a journal of the first release, whose runs were not confined and are done again', () => {
    const root = classWith({
      ...pair('a/1', 1),
      'a/xboard': script('echo 0'),
      'a/log': 'written since',
      '.fest-xboard.jsonl': `{"format":1,"journal":"fest"}
{"format":1,"team":"a","outputs":["log"]}
{"format":1,"team":"a","version":"aqgRRddFLf6vg0yf","file":"a/1-in.json","digest":"46d730d4f0cc9897","failure":{"kind":"crashed","message":"as it was stored"}}
`,
    });
    expect(resultOf(root).teams).toMatchObject([{ passed: 1, failures: [] }]);
  });

  test.each([
    ['{"format":2,"journal":"fest"}\n', 'a newer release'],
    ['my notes\n', 'not the journal'],
  ])('leaves %j as it is', (text, why) => {
    const root = classWith({ ...pair('a/1', 1), kept: text });
    expect(fest(root, '--journal', join(root, 'kept'), '--no-resume'))
      .toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
    expect(readFileSync(join(root, 'kept'), 'utf8')).toBe(text);
  });
});
