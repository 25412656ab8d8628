import { describe, expect, test } from 'vitest';
import { calculator } from '../../test/calculator.js';
import { checkCalculator, consoleCases, formatMistake } from '../check.js';
import { assess, CaptureError } from '../index.js';
import { isFair } from './fairness.js';

const mistakesOf = async (changes, options) =>
  (await checkCalculator(calculator(changes), options)).mistakes;
const editing = (from, to) => ({ print: (text) => text.replace(from, to) });
const halfUp = (value) => Math.round(10 * value) / 10;

describe('the chases', () => {
  const cases = consoleCases();

  test('are fair, different, and the same on every run', () => {
    expect(cases.filter(({ chase }) => !isFair(chase))).toEqual([]);
    expect(new Set(cases.map(({ input }) => input)).size).toBe(cases.length);
    expect(consoleCases({ cases: 3, seed: 9 }).slice(0, -3)).toEqual(cases);
  });

  test.each([['lucky', [0, 10, 30, 40, 50]], ['normal', [0, 5, 20, 35, 40]]])(
    'lie on each edge of the %s list, and a tenth of a minute to either side',
    (list, percents) => {
      const tenthsPast = (percent) =>
        cases.map(({ chase }) => ({ ...assess(chase), exists: chase.monster.exists }))
          .filter((one) => one.list === list)
          .map((one) =>
            Math.round(100 * (one.arrival - one.disappearance) - percent * one.exists) / 10 + 0
          );
      for (const percent of percents) {
        expect(tenthsPast(percent)).toEqual(expect.arrayContaining([-1, 0, 1]));
      }
    },
  );
});

describe('a right program passes', () => {
  const distances = [{}, { walk: (distance, speed) => halfUp(distance) / speed }];
  const readings = distances.flatMap((one) => [one, { ...one, judged: (arrival) => arrival }]);

  test.each(readings)('under reading %#', async (reading) => {
    expect(await mistakesOf(reading, { cases: 1500, exact: true })).toEqual([]);
  });

  test.each([
    [/\n/g, '\r\n'],
    [/ \n/g, '\n'],
    [/\n/g, ' \t\n'],
    [/\n$/, ''],
    [/$/, '\n\n'],
    [/^/, '\ufeff'],
    [/'/g, '’'],
    ...["'", '?', '???', '\ufffd', 'â€™', 'ÔÇÖ', 'â?T', '\ufffdf'].map((
      apostrophe,
    ) => ['’', apostrophe]),
  ])('with %s as %j, unless the check is exact', async (from, to) => {
    expect(await mistakesOf(editing(from, to))).toEqual([]);
    const exact = await mistakesOf(editing(from, to), { exact: true });
    expect(exact.map(({ kind }) => kind)).toContain('wording');
    expect(exact.length).toBeLessThanOrEqual(2);
  });

  test('even if it fails beside itself', async () => {
    let file;
    const withFixedFile = async (input) => {
      file = input;
      await new Promise(setImmediate);
      return calculator()(file);
    };
    expect((await checkCalculator(withFixedFile, { concurrency: 4 })).failed).toBe(0);
  });
});

const bands = (lucky, normal) => ({ bands: (isLucky) => isLucky ? lucky : normal });
const halfToEven = (value) => value % 1 === 0.25 ? value - 0.05 : halfUp(value);

test.each([
  ['an ID of 50 as lucky', { isLucky: (id) => id % 100 <= 50 }, ['list']],
  ['an ID of 49 as normal', { isLucky: (id) => id % 100 < 49 }, ['list']],
  ['an ID of 00 as normal', { isLucky: (id) => id % 100 > 0 && id % 100 < 50 }, ['list']],
  ['a walk along the grid', { distance: (a, b) => 1e3 * (Math.abs(a) + Math.abs(b)) }, [
    'distance',
  ]],
  ['kilometres', { distance: Math.hypot }, ['distance']],
  ['whole division', { walk: (distance, speed) => Math.floor(distance / speed) }, ['arrival']],
  ['cutting off', { round: (value) => Math.floor(10 * value + 1e-9) / 10 }, [
    'distance',
    'arrival',
  ]],
  ['halves to even', { round: halfToEven }, ['arrival']],
  ['wrapping at midnight', { wrap: (time) => time % 1440 }, ['arrival', 'time']],
  ['a band too wide', bands([0, 10, 30, 40, 50], [0, 5, 21, 35, 40]), ['verdict']],
  ['a band too narrow', bands([0, 10, 30, 40, 49], [0, 5, 20, 35, 40]), ['verdict']],
  ['early as late', {
    isWithin: (late, percent, all) => 100 * Math.abs(late) <= percent * all + 1e-7,
  }, ['verdict', 'verdict']],
  [
    'floating point',
    { isWithin: (late, percent, all) => (all + late) / all - 1 <= percent / 100 },
    Array(4).fill('verdict'),
  ],
  [
    '< on every edge',
    { isWithin: (late, percent, exists) => 100 * late < percent * exists },
    Array(10).fill('verdict'),
  ],
])('%s is wrong arithmetic, and is reported once', async (_, changes, values) => {
  const mistakes = await mistakesOf(changes);
  expect(mistakes.map(({ message }) => /^wrong arithmetic: the (\w+)/.exec(message)?.[1]))
    .toEqual(values);
});

test.each([
  ['monster appear (', 'monster appears (', ['line 4 differs']],
  ['(10-59)', '(10-60)', ['line 5 differs']],
  ['’s ID', 's ID', ['line 6 differs']],
  ['definitely', 'definately', ['line 16 differs']],
  ['highly ', 'Highly ', ['line 16 differs']],
  [/^Hello.*\n/, '', ['line 1 is missing']],
  [/^Please.*\n/gm, '', ['line 2 is missing']],
  [/\nPlayer/, '\n\nPlayer', ['line 11 is extra']],
  [/: \n/g, ': ', ['line 2 goes on']],
  [/,\n/g, ', ', ['line 11 differs']],
  [/^is (.*) m/m, 'debug $1\n$&', ['line 13 is extra']],
  [/\.0 m/, ' m', ['line 13 writes its number in another way']],
  [/\.(\d) m/, ',$1 m', ['line 13 writes its number in another way']],
  [/(\d)(\d{3}\.\d m)/, '$1,$2', ['line 13 writes its number in another way']],
  [/^is (.*) m.*/m, 'Distance: $1', ['line 13 differs']],
  [/with (.*) p/, 'with \x1b[32m$1\x1b[0m p', ['line 16 differs']],
  [/^is (.*) m/m, 'is \x1b[1m$1\x1b[0m m', ['line 13 differs']],
])('%s as %j is wrong wording, and is reported once', async (from, to, faults) => {
  expect((await mistakesOf(editing(from, to))).map(({ message }) => message))
    .toEqual(faults.map((fault) => `wrong wording: ${fault}`));
});

test.each([
  [/^So.* unsure.*\n/m, '', 'none is'],
  ['unsure', 'null', 'none is'],
  [/^(So.* )unsure(.*\n)/m, '$&$1unlikely$2', 'two are'],
])('%s as %j is a gap or an overlap between bands', async (from, to, count) => {
  const message = `wrong arithmetic: the verdict should be unsure, but ${count} given`;
  expect(await mistakesOf(editing(from, to))).toMatchObject([{ message }, { message }]);
});

test('a mistyped line does not hide the wrong verdict in it', async () => {
  const mistakes = await mistakesOf({
    ...editing('possibility.', 'posibility.'),
    isWithin: (late, percent, exists) =>
      100 * late <= percent * exists + (percent === 30 ? -1e-7 : 1e-7),
  });
  expect(mistakes).toMatchObject([
    { kind: 'arithmetic', count: 1 },
    { kind: 'wording', count: consoleCases().length },
  ]);
  expect(formatMistake(mistakes[0])).toBe(
    `wrong arithmetic: the verdict should be likely, not unsure
  type:     ${mistakes[0].input}
  expected: So the player will capture this monster with likely possibility.
  got:      So the player will capture this monster with unsure posibility.
                                                         ^^^^^^
  reason:   exactly 30% late on the lucky list is likely, since 'within' includes the edge`,
  );
});

test.each([
  [() => '', 'bad-output'],
  [() => undefined, 'bad-output'],
  [() => Promise.reject(new Error('oops')), 'crashed'],
  [() => 'Please try 1 again\n'.repeat(1000), 'bad-output'],
])('a program that never answers has one mistake: %#', async (program, kind) => {
  expect(await checkCalculator(program)).toMatchObject({ passed: 0, mistakes: [{ kind }] });
});

test('a space that only looks right is named', async () => {
  expect(await mistakesOf(editing('m away', 'm\u00a0away')))
    .toMatchObject([{ reason: expect.stringContaining('no-break') }]);
});

test('a line that goes on is cut short, with its marks under it', async () => {
  const [mistake] = await mistakesOf(editing(/: \n/g, ': '));
  const [, , , got, marks] = formatMistake(mistake).split('\n');
  expect(got).toMatch(/\(1-10\): Please enter the longitude of\.\.\.$/);
  expect(marks).toHaveLength(got.length);
});

test('a program that refuses a chase is shown where it stopped', async () => {
  const refusing = editing(
    /Please enter the latitude of the player[^]*time 1440,[^]*/,
    'Invalid\n',
  );
  const [mistake, ...others] = await mistakesOf(refusing);
  expect(others).toEqual([]);
  expect(formatMistake(mistake)).toBe(`the program printed no report
  type:     7 1 1439 59 26457513 1440 4 5 125
  ends at:  Invalid`);
});

test('each error is reported once, whatever its message', async () => {
  const walk = (distance, speed) => {
    if (distance === 0) throw new RangeError('no distance');
    if (distance > 12_000) throw new TypeError(`too far at ${speed}`);
    return distance / speed;
  };
  expect(await mistakesOf({ walk })).toMatchObject([
    { stderr: 'RangeError: no distance', count: 1 },
    { stderr: 'TypeError: too far at 10', count: 2 },
  ]);
});

test('a crash after the report does not hide a wrong value in it', async () => {
  const wrong = calculator({ isLucky: (id) => id % 100 <= 50 });
  const failure = { kind: 'crashed', message: 'exit 1' } as const;
  const { mistakes } = await checkCalculator((input) => ({ stdout: wrong(input), failure }));
  expect(mistakes.map(({ message }) => message))
    .toEqual(['exit 1', 'wrong arithmetic: the list should be normal, not lucky']);
});

describe('a program that hangs', () => {
  const hung = { stdout: '', failure: { kind: 'timed-out', message: 'slow' } } as const;
  const cases = consoleCases();

  test.each([1, 2, 64])('on every sample is given up, at a concurrency of %i', async (jobs) => {
    let runs = 0;
    const program = async () => {
      runs++;
      await new Promise(setImmediate);
      return hung;
    };
    expect(await checkCalculator(program, { concurrency: jobs })).toMatchObject({
      failed: cases.length,
      mistakes: [{ message: 'slow', count: 3 }, { count: cases.length - 3 }],
    });
    expect(runs).toBeLessThan(jobs + 10);
  });

  test('on only some is run on every chase', async () => {
    const isHanging = (input) => cases.slice(1, 9).some((one) => one.input === input);
    const { failed } = await checkCalculator((input) =>
      isHanging(input) ? hung : calculator()(input)
    );
    expect(failed).toBe(8);
  });
});

test('a check can be cancelled', async () => {
  const controller = new AbortController();
  const hanging = () => new Promise(() => controller.abort('enough'));
  await expect(checkCalculator(hanging, { signal: controller.signal })).rejects.toBe('enough');
});

test.each([['java', {}], [String, { cases: -1 }], [String, { concurrency: 0 }]])(
  'a bad argument is refused: %#',
  (program, options) => expect(checkCalculator(program, options)).rejects.toThrow(CaptureError),
);
