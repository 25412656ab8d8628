import { describe, expect, test, vi } from 'vitest';
import {
  festReport,
  formatFestCsv,
  formatFestTable,
  judgePairs,
  parseFestRun,
  runFest,
} from '../fest.js';

/** From the top of one column of `length` tiles, a move can reach all the others. */
const pair = (team, length, file = `${team}/${length}`) => ({
  team,
  file,
  input: JSON.stringify({ position: [0, 0], board: Array(length).fill([1]) }),
  output: String(length === 1 ? 0 : 1 + Math.floor((length - 1) / 2)),
});
const right = ({ board: { length } }) => Number(pair('', length).output);
const pairs = await judgePairs('xboard', [pair('a', 1), pair('a', 2), pair('b', 3), {
  ...pair('b', 4),
  output: '0',
}, pair('c', 5)]);

test('every program meets every valid pair, and a pair catches out only others that pass some', async () => {
  const { teams } = await runFest('xboard', pairs, [
    { name: 'a', program: () => 0 },
    { name: 'b', program: right },
    { name: 'c' },
    { name: 'd', program: () => JSON.parse('oops') },
  ]);
  expect(teams).toMatchObject([
    { name: 'a', submitted: 2, accepted: 2, passed: 1, failed: 3, caught: [], note: '' },
    { name: 'b', submitted: 2, accepted: 1, passed: 4, failed: 0, caught: ['a'] },
    {
      name: 'c',
      submitted: 1,
      accepted: 1,
      passed: 0,
      failed: 4,
      caught: ['a'],
      note: 'the team has no program',
    },
    {
      name: 'd',
      submitted: 0,
      accepted: 0,
      passed: 0,
      failed: 4,
      caught: [],
      note: expect.stringMatching(/^passes no test: .*oops/),
    },
  ]);
  expect(teams.map(({ failures }) => failures[0])).toMatchObject([
    { file: 'a/2', kind: 'wrong-answer', expected: 1, actual: 0 },
    undefined,
    { file: 'a/1', kind: 'no-program' },
    { file: 'a/1', kind: 'crashed' },
  ]);
});

test('programs run side by side, but none beside itself', async () => {
  const running = [];
  const seen = [];
  const teams = ['a', 'b', 'c'].map((name) => ({
    name,
    program: async () => {
      running.push(name);
      seen.push([...running]);
      await new Promise((resolve) => setTimeout(resolve, name === 'a' ? 10 : 0));
      running.splice(running.indexOf(name), 1);
    },
  }));
  await runFest('xboard', pairs, teams, { concurrency: 2 });
  expect(seen).toHaveLength(12);
  expect(Math.max(...seen.map(({ length }) => length))).toBe(2);
  expect(seen.filter((names) => new Set(names).size < names.length)).toEqual([]);
});

test('an input that several teams hand in is run once, and counts for each', async () => {
  const noted = { ...pair('b', 2), input: pair('', 2).input.replace('{', '{"why": "edge",') };
  const judged = await judgePairs('xboard', [
    pair(undefined, 1, 'staff/1'),
    pair('a', 1),
    pair('a', 2),
    noted,
    { ...noted, team: 'a', file: 'a/again' },
  ]);
  expect(judged).toMatchObject([
    { status: 'valid' },
    { status: 'duplicate', reason: expect.stringContaining('staff/1') },
    { status: 'valid' },
    { status: 'valid', sameAs: 'a/2' },
    { status: 'duplicate' },
  ]);
  const program = vi.fn(() => 0);
  const fest = await runFest('xboard', judged, [
    { name: 'a' },
    { name: 'b' },
    { name: 'c', program },
  ]);
  expect(program).toHaveBeenCalledTimes(2);
  expect(fest.teams).toMatchObject([
    { submitted: 3, accepted: 1, caught: ['c'] },
    { submitted: 1, accepted: 1, caught: ['c'] },
    { submitted: 0, passed: 1, failed: 2, failures: [{ file: 'a/2' }, { file: 'b/2' }] },
  ]);
  expect([...festReport(fest)].at(-1).text).toContain('<td>b/2</td><td>a/2</td>');
});

test('a time-out is tried once more, alone, if the program passes another test', async () => {
  let running = 0;
  const calls = { crowded: 0, slow: 0, hung: 0, busy: 0 };
  const team = (name, isLate) => ({
    name,
    program: {
      run: async (text) => {
        const input = JSON.parse(text);
        calls[name]++;
        running++;
        await new Promise(setImmediate);
        const late = isLate(input.board.length, running--);
        return late
          ? { failure: { kind: 'timed-out', message: 'late' } }
          : { answer: right(input) };
      },
    },
  });
  const teams = [
    team('crowded', (length, crowd) => length === 2 && crowd > 1),
    team('slow', (length) => length === 2),
    team('hung', () => true),
    team('busy', () => false),
  ];
  const finished = [];
  const onRun = (run) => finished.push(parseFestRun(run).value);
  const fest = await runFest('xboard', pairs, teams, { concurrency: 4, onRun });
  expect(fest.teams.map(({ passed }) => passed)).toEqual([4, 3, 0, 4]);
  expect(await runFest('xboard', pairs, teams, { finished })).toEqual(fest);
  expect(calls).toEqual({ crowded: 5, slow: 5, hung: 4, busy: 4 });
});

test('a signal ends the fest, and the program that was built is closed', async () => {
  const stop = new AbortController();
  const [close, program] = [vi.fn(), vi.fn(() => stop.abort('enough'))];
  const teams = ['a', 'b'].map((name) => ({ name, build: async () => ({ program, close }) }));
  await expect(runFest('xboard', pairs, teams, { signal: stop.signal })).rejects.toBe('enough');
  expect([program.mock.calls.length, close.mock.calls.length]).toEqual([1, 1]);
});

test('a name that is given twice is refused', async () => {
  await expect(runFest('xboard', pairs, [{ name: 'a' }, { name: 'a' }]))
    .rejects.toMatchObject({ path: ['teams', 1] });
});

test('only a little of a huge failure is kept', async () => {
  const program = { run: async () => ({ answer: Array(1e4).fill(1), stderr: 'x'.repeat(1e4) }) };
  const [{ failures }] = (await runFest('xboard', pairs, [{ name: 'a', program }])).teams;
  expect(failures[0]).toMatchObject({
    kind: 'wrong-answer',
    stdout: expect.stringMatching(/^\[1,/),
  });
  expect(JSON.stringify(failures[0]).length).toBeLessThan(2000);
});

describe('resuming', () => {
  const team = (name, version = '1') => ({ name, version, program: () => 0 });
  const play = async (judged, teams, finished = []) => {
    const runs = [];
    const onRun = (run) => runs.push(parseFestRun(JSON.parse(JSON.stringify(run))).value);
    return { runs, fest: await runFest('xboard', judged, teams, { finished, onRun }) };
  };
  const names = (runs) => runs.map(({ team, file }) => `${team} ${file}`).sort();

  test('from any point runs the rest, and gives the result of a straight run', async () => {
    const teams = [team('a'), team('b')];
    const straight = await play(pairs, teams);
    for (let kept = 0; kept <= 8; kept++) {
      const resumed = await play(pairs, teams, straight.runs.slice(0, kept));
      expect(resumed.fest).toEqual(straight.fest);
      expect(names(resumed.runs)).toEqual(names(straight.runs.slice(kept)));
    }
  });

  test('reuses nothing of a changed program or pair', async () => {
    const before = await judgePairs('xboard', [pair('a', 1, 'x'), pair('a', 2, 'y')]);
    const after = await judgePairs('xboard', [pair('a', 3, 'x'), pair('a', 2, 'y')]);
    const { runs } = await play(before, [team('a'), team('b')]);
    expect(names((await play(after, [team('a'), team('b', '2')], runs)).runs))
      .toEqual(['a x', 'b x', 'b y']);
  });

  test('is possible after the error of a runner, which ends the fest', async () => {
    let calls = 0;
    const run = async () => ++calls === 3 ? Promise.reject(new Error('halt')) : { answer: 0 };
    const runs = [];
    const teams = [{ name: 'a', program: { run } }];
    await expect(runFest('xboard', pairs, teams, { onRun: (one) => runs.push(one) }))
      .rejects.toThrow('halt');
    expect([calls, names(runs)]).toEqual([3, ['a a/1', 'a a/2']]);
  });

  test.each([
    ['works', { program: () => 0 }, 1],
    ['failed to build', { program: () => 0, buildFailure: 'no network' }, 2],
    ['never answered', { program: () => JSON.parse('oops') }, 2],
  ])('builds a program that %s again only if that may help', async (_, built, builds) => {
    const teams = [{ name: 'a', build: vi.fn(async () => built) }];
    const first = await play(pairs, teams);
    expect((await play(pairs, teams, first.runs)).fest.teams[0].passed).toBe(
      first.fest.teams[0].passed,
    );
    expect(teams[0].build).toHaveBeenCalledTimes(builds);
  });

  const SAMPLE = '{"format":1,"team":"a","version":"1","file":"a/2","digest":"cfc2be4a7180c3f9",'
    + '"failure":{"kind":"wrong-answer","message":"the answer is wrong","actual":7,"stderr":"hm"}}';

  test('reuses a run of format 1', async () => {
    const { runs, fest } = await play(pairs, [team('a')], [parseFestRun(JSON.parse(SAMPLE)).value]);
    expect(names(runs)).toEqual(['a a/1', 'a b/3', 'a c/5']);
    expect(fest.teams[0].failures[0]).toMatchObject({ file: 'a/2', actual: 7, stderr: 'hm' });
  });

  test.each([
    [{ format: 2 }, 'newer-format'],
    [{ team: 1 }, 'wrong-shape'],
    [{ failure: { kind: 'tired', message: '' } }, 'wrong-shape'],
    [{ failure: null }, 'wrong-shape'],
  ])('refuses a run with %j', (change, code) => {
    expect(parseFestRun({ ...JSON.parse(SAMPLE), ...change }).error.code).toBe(code);
  });
});

describe('the reports', async () => {
  const SCRIPT = '"><script>alert(1)</script>';
  const NAMES = ['=1+1', 'x;=2', SCRIPT, 'Ann', 'ann', 'ANN!', 'ann.2', '../..', '鳥', '\u001b[2J'];
  const program = { run: async () => ({ answer: SCRIPT, stderr: `</pre>${SCRIPT}` }) };
  const fest = await runFest(
    'xboard',
    await judgePairs('xboard', [
      { ...pair(SCRIPT, 2), input: pair('', 2).input.replace('{', '{"note": "<script>",') },
      { ...pair(SCRIPT, 3), output: JSON.stringify(SCRIPT) },
    ]),
    NAMES.map((name) => name === '鳥' ? { name, whyNoProgram: SCRIPT } : { name, program }),
  );
  const files = [...festReport(fest)];
  const pages = new Map(files.slice(1).map(({ name, text }) => [name, text]));

  test('give each team a plain file name of its own', () => {
    expect(pages.size).toBe(NAMES.length + 1);
    for (const name of pages.keys()) expect(name).toMatch(/^[a-z][a-z\d.-]*\.html$/);
  });

  test('link only to what is there', () => {
    const links = [...pages.get('index.html').matchAll(/href="([^"]+)#([^"]+)"/g)];
    expect(links).toHaveLength(10);
    for (const [, name, id] of links) expect(pages.get(name)).toContain(`id="${id}"`);
  });

  test('draw a failure, with both answers and our reason', () => {
    const parts = ['<svg', 'expected: 1', 'got:      &quot;', 'can reach 1 tile'];
    for (const part of parts) expect(pages.get('team-ann.html')).toContain(part);
  });

  test('keep names and output as text', () => {
    for (const text of pages.values()) expect(text).not.toContain('<script');
    expect(pages.get('team-ann.html')).toContain('&lt;/pre&gt;&quot;&gt;&lt;script&gt;');
    expect(formatFestTable(fest)).toContain(String.raw`\u001b[2J`);
    expect(formatFestCsv(fest).split('\n').slice(0, 3)).toEqual([
      '\ufeffteam,pairs,accepted,passed,failed,caught,note',
      expect.stringMatching(/^'=1\+1,0,0,0,1,0,"passes no test/),
      expect.stringMatching(/^"x;=2",0,0,0,1,0,"passes no test/),
    ]);
  });
});
