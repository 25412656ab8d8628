import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bruteForce, replay, routeProblems } from '../../test/routes.js';
import { parseChase, parseMonsters, planRoute } from '../index.js';
import {
  describeOtherDays,
  findOtherDays,
  formatRankingCsv,
  formatRouteCsv,
  parseMonsterList,
  rankingRows,
} from '../lists.js';
import { formatChaseFile, formatMonsterList, makeChaseLink } from '../sharing.js';

const playerAt = (noticed) => ({ id: 11119999, noticed, latitude: 5, longitude: 6, speed: 90 });
const MOSS = { name: 'Moss', latitude: 5, longitude: 5, appears: 1430, exists: 30 };
const FERN = { name: 'Fern', latitude: 5, longitude: 4, appears: 10, exists: 30 };
const parseTime = (time) => parseMonsterList(`latitude;longitude;appears;exists\n5;5;${time};30`);
const notes = (noticed, monsters) => describeOtherDays(findOtherDays(playerAt(noticed), monsters));

test.each([
  ...['(+1 day)', '(+1 Days)', '+1 day', '(+1)', '+1', '[+1d]', '(tomorrow)', 'next day']
    .map((mark) => [`00:10 ${mark}`, 1450]),
  ['0:10:00(+ 1 day)', 1450],
  ['12:10 AM\u00a0(+1 day)', 1450],
  ['Tomorrow 0:10', 1450],
  ['00:00 (+1 day)', 1440],
  ['24:00 (+1 day)', 2880],
  ['23:50 (-1 day)', -10],
  ['23:50 (−1 day)', -10],
  ['11:50pm yesterday', -10],
  ['24:00 (-1 day)', 0],
  ['23:50 (+0 days)', 1430],
])('%s in a list is minute %i', (time, minute) => {
  expect(parseTime(time).value[0].appears).toBe(minute);
});

test.each(['2150', '1441', '-10', '00:10 (+2 days)', '22:15+01', '10 (+1 day)', '25:10 (-1 day)'])(
  '%s is refused, and told how to write another day',
  (time) => {
    expect(parseTime(time).error.reason).toContain('00:10 (+1 day) or 23:50 (-1 day)');
  },
);

test('an hour past 24 is told its own spelling', () => {
  expect(parseTime('25:30').error.reason).toContain('01:30 (+1 day)');
});

test("a bare minute of another day is read from a program, but not from a person's file", () => {
  const monsters = [{ ...FERN, appears: 2150 }];
  expect(parseMonsters(monsters).value).toEqual(monsters);
  expect(parseMonsters([{ ...FERN, appears: '2150' }]).error.code).toBe('out-of-range');
  expect(parseMonsterList(JSON.stringify(monsters)).error.code).toBe('out-of-range');
});

test('one chase knows no other day', () => {
  const player = playerAt(5);
  expect(parseChase({ monster: { ...MOSS, appears: '23:50 (-1 day)' }, player }).error.reason)
    .toContain('only a list may mark a day');
  for (const write of [formatChaseFile, makeChaseLink]) {
    expect(() => write({ monster: { ...MOSS, appears: -10 }, player })).toThrow('monster.appears');
  }
});

test('whatever we write is read back on the same day, with nothing said to be ignored', () => {
  const minutes = fc.oneof(
    fc.integer({ min: -1440, max: 2880 }),
    fc.constantFrom(-1440, 0, 1, 1440, 1441, 2880),
  );
  fc.assert(fc.property(minutes, (appears) => {
    const monsters = [{ ...MOSS, appears }];
    const rows = rankingRows(playerAt(5), monsters);
    const { route } = planRoute(playerAt(5), monsters, { goal: 'highly unlikely' });
    for (const text of [
      JSON.stringify(rows),
      formatRankingCsv(rows),
      formatRouteCsv(route, monsters),
      formatMonsterList(monsters),
    ]) expect(parseMonsterList(text)).toEqual({ ok: true, value: monsters });
  }));
});

test("yesterday's monster is ranked by the time that it has left", () => {
  expect(rankingRows(playerAt(5), [{ ...MOSS, appears: -10 }])).toMatchObject([{
    verdict: 'definitely',
    arrival: 16.1,
    disappearance: 20,
    slowestSpeed: 67,
  }]);
});

test('a route across either midnight is the best', () => {
  fc.assert(fc.property(routeProblems(0, 6), fc.constantFrom(1, 1440), (problem, noticed) => {
    const shift = noticed - problem.player.noticed - 15;
    const player = { ...problem.player, noticed };
    const monsters = problem.monsters.map((one) => ({ ...one, appears: one.appears + shift }));
    const moved = { ...problem, player, monsters };
    const { route, finish } = planRoute(player, monsters, { goal: problem.goal });
    expect({ count: route.length, finish }).toEqual(bruteForce(moved));
    expect(replay(moved, route.map(({ number }) => number))).toEqual({ route, finish });
  }));
});

test('a monster in reach on the neighbouring day is told how to be written', () => {
  expect(notes(1435, [MOSS, FERN])).toEqual([
    '"Fern" is taken to appear at 00:10 this morning. If you mean tomorrow, write 00:10 (+1 day).',
  ]);
  expect(notes(5, [MOSS, FERN])).toEqual([
    '"Moss" is taken to appear at 23:50 later today. If you mean yesterday, write 23:50 (-1 day).',
  ]);
  expect(notes(5, [{ ...MOSS, appears: 1440 }])[0]).toContain('write 24:00 (-1 day).');
  expect(notes(1435, Array(10).fill(FERN)).slice(3)).toEqual(['The same goes for 7 more.']);
});

test.each([
  ['was just missed', 1340, { ...MOSS, appears: 1200 }],
  ['is marked', 1435, { ...FERN, appears: 1450 }],
  ['is marked, though far off', 5, { ...MOSS, appears: 2870 }],
  ['would be gone', 60, MOSS],
  ['would be too far', 5, { ...MOSS, latitude: 10 }],
])('nothing is said of one that %s', (_, noticed, monster) => {
  expect(notes(noticed, [monster])).toEqual([]);
});
