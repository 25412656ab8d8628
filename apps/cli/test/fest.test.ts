import {
  appendFileSync,
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, run, watch } from './commands.js';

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

const fest = (root, ...flags) => run('penguins', ['fest', 'xboard', root, ...flags]);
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
-t 1      0         0       0       2       0
t2        2         1       2       0       1
t10       1         1       0       2       1  the team's folder has no xboard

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
      { name: 'works', passed: 1, failed: 0, caught: { length: 6 } },
    ]);
  });

  test('writes a report, and replaces one only if asked to', () => {
    const root = classWith({ ...pair('a/1', 1), 'a/xboard': script('echo >> ../runs; echo 0') });
    const out = join(root, 'report');
    expect(fest(root, '--out', out).status).toBe(0);
    writeFileSync(join(out, 'grades.csv'), 'mine');
    expect(fest(root, '--out', out))
      .toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
    expect(['report/grades.csv', 'runs'].map((name) => readFileSync(join(root, name), 'utf8')))
      .toEqual(['mine', '\n']);
    expect(fest(root, '--out', out, '--force').status).toBe(0);
    expect(readdirSync(out).sort()).toEqual(['grades.csv', 'index.html', 'team-a.html']);
    expect(readFileSync(join(out, 'grades.csv'), 'utf8')).toContain('\na,1,1,1,0,0,\n');
  });

  test('shows why a program always crashes, and takes no old report for a team', () => {
    const root = classWith({ ...pair('a/1', 1), 'old/grades.csv': '' });
    expect(fest(root, '--run', 'echo oops >&2; exit 3').stdout)
      .toMatch(/caught\na .* always crashes: .*code 3 \(oops\)\n\n/);
  });

  test.each([[{}, 'no folders'], [{ 'a/x': '' }, 'no <n>-in.json']])('refuses %j', (files, why) => {
    expect(fest(classWith(files)))
      .toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(why) });
  });
});

describe.skipIf(process.platform === 'win32')('resuming a fest', () => {
  /** Each program logs its runs in its own folder. While `../hold` exists, a third run waits. */
  const logging = () =>
    classWith({
      ...pair('a/1', 1),
      ...pair('a/2', 2),
      ...pair('b/1', 3),
      ...Object.fromEntries(
        ['a', 'b'].flatMap((
          team,
        ) => [
          [`${team}/src/answer`, '0'],
          [
            `${team}/xboard`,
            script(`echo >> log
            if [ -e ../hold ] && [ $(wc -l < log) -eq 3 ]; then echo $$ > ../held; exec sleep 100; fi
            cat src/answer`),
          ],
        ]),
      ),
    });
  const runsIn = (root) => ['a', 'b'].map((team) => readFileSync(join(root, team, 'log')).length);
  const allPassed = [{ passed: 3 }, { passed: 3 }];

  test.each(['SIGINT', 'SIGKILL'])('after %s runs only what is left', async (signal) => {
    const root = logging();
    writeFileSync(join(root, 'hold'), '');
    const { child, ended } = watch('penguins', ['fest', 'xboard', root, '--jobs', '1']);
    const held = () => Number(readFileSync(join(root, 'held'), 'utf8'));
    await expect.poll(held, { timeout: 60_000 }).toBeGreaterThan(0);
    child.kill(signal);
    expect(await ended).toMatchObject({ signal, stdout: '', stderr: '' });
    if (signal === 'SIGKILL') process.kill(held());
    rmSync(join(root, 'hold'));
    appendFileSync(join(root, '.fest-xboard.jsonl'), '{"format":1,"te');

    const { stdout, stderr } = fest(root, '--json');
    expect(stderr).toContain('4 of 6 runs done');
    expect([JSON.parse(stdout).teams, runsIn(root)]).toMatchObject([allPassed, [4, 3]]);
    expect(existsSync(join(root, '.fest-xboard.jsonl'))).toBe(false);
  });

  test('runs again whatever has changed', () => {
    const root = logging();
    const again = (...flags) => resultOf(root, '--journal', join(root, 'kept'), ...flags).teams;
    expect([again(), again(), runsIn(root)]).toMatchObject([allPassed, allPassed, [3, 3]]);
    writeFileSync(join(root, 'a/2-in.json'), input(4));
    expect([again(), runsIn(root)]).toMatchObject([allPassed, [4, 4]]);
    writeFileSync(join(root, 'b/src/answer'), '10');
    expect([again()[1].passed, runsIn(root)]).toEqual([0, [4, 7]]);
    appendFileSync(join(root, 'a/xboard'), 'exit 1\n');
    expect([again()[0].passed, runsIn(root)]).toEqual([0, [7, 7]]);
    again('--no-resume');
    expect(runsIn(root)).toEqual([10, 10]);
    again('--time-limit', '20');
    expect(runsIn(root)).toEqual([13, 13]);
  });

  test('reuses a journal of format 1', () => {
    const root = classWith({
      ...pair('a/1', 1),
      'a/xboard': script('echo 0'),
      'a/log': 'written since',
      '.fest-xboard.jsonl': `{"format":1,"journal":"fest"}
{"format":1,"team":"a","outputs":["log"]}
{"format":1,"team":"a","version":"aqgRRddFLf6vg0yf","file":"a/1-in.json","digest":"46d730d4f0cc9897","failure":{"kind":"crashed","message":"as it was stored"}}
`,
    });
    expect(resultOf(root).teams).toMatchObject([{ failures: [{ message: 'as it was stored' }] }]);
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
