import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chases, example, withPlayer } from '../test/chases.js';
import { parseChase, parseField, parseMonsters, parsePlayer, RANGES } from './index.js';

test.each(Object.entries(RANGES))(
  '%s is read up to both ends of its range',
  (field, { min, max }) => {
    const read = [min - 1, min, max, max + 1].map((value) => parseField(field, String(value)));
    expect(read.map(({ value, error }) => value ?? error.code)).toEqual([
      'out-of-range',
      min,
      max,
      'out-of-range',
    ]);
    expect(read[0].error.message).toMatch(new RegExp(`^${field}: .*${min} to ${max}`));
  },
);

test.each([
  '1310',
  ' 1310\u00a0',
  '21:50',
  '21:50:00',
  '9:50 PM',
  '9:50:00\u202fp.m.',
  '1,310',
  '1.310',
  '1 310',
  '1310.0',
  '1.310,00',
])('%j is minute 1310', (text) => {
  expect(parseField('appears', text)).toEqual({ ok: true, value: 1310 });
});

test.each([
  ['0:01', 1],
  ['12:05 AM', 5],
  ['12:05 PM', 725],
  ['24:00', 1440],
  ['9pm', 1260],
  ['10 PM', 1320],
  ['12 p.m.', 720],
  ['9.30am', 570],
  ['09:50', 590],
  ['0045', 45],
  ['0975', 975],
  ['950', 950],
])('%s is minute %i', (text, value) => {
  expect(parseField('noticed', text).value).toBe(value);
});

test.each([
  ['appears', '0:00', 'out-of-range'],
  ['appears', '24:01', 'out-of-range'],
  ['appears', '21:60', 'not-a-whole-number'],
  ['appears', '21:50:30', 'not-a-whole-number'],
  ['appears', '21.50', 'not-a-whole-number'],
  ['appears', '13:00 PM', 'not-a-whole-number'],
  ['appears', '1.000', 'ambiguous'],
  ['appears', '22.00', 'ambiguous'],
  ['appears', '0950', 'ambiguous'],
  ['noticed', ' 0100', 'ambiguous'],
  ['appears', '13pm', 'not-a-whole-number'],
  ['exists', '9pm', 'not-a-whole-number'],
  ['exists', '12:40 AM', 'not-a-whole-number'],
  ['latitude', '0:05', 'not-a-whole-number'],
  ['latitude', '1e1', 'not-a-whole-number'],
  ['latitude', '0x5', 'not-a-whole-number'],
  ['latitude', 5.5, 'not-a-whole-number'],
  ['latitude', true, 'not-a-whole-number'],
  ['latitude', ' ', 'missing'],
  ['id', '012345678', 'not-a-whole-number'],
])('%s of %j is refused as %s', (field, value, code) => {
  expect(parseField(field, value).error.code).toBe(code);
});

test.each(['12:00:00 AM', '12am', '0:00', '0000'])('%s is told to write 24:00', (text) => {
  expect(parseField('appears', text).error.reason).toContain('for midnight, write 24:00');
});

test.each([
  ['0950', '"0950" could be minute 950 or the time 09:50; write 950 or 09:50'],
  ['1.000', '"1.000" could be 1 or 1000; write 1 or 1000'],
])('%s is told both ways to write it', (text, reason) => {
  expect(parseField('appears', text).error.reason).toBe(reason);
});

test.each([
  ['appears', 0.875, '0.875 is how a spreadsheet stores 21:00, so write 21:00'],
  ['appears', '0,909722222222222', 'stores 21:50'],
  ['noticed', '.5', 'stores 12:00'],
  ['appears', 46385.875, 'stores 21:00'],
  ['exists', 40 / 1440, 'stores 00:40, so write 40'],
])('%s of %j is refused as a fraction of a day', (field, value, advice) => {
  expect(parseField(field, value).error.reason).toContain(advice);
});

test.each([['latitude', 0.5], ['appears', 1310.5]])(
  '%s of %d is no such fraction',
  (field, value) => {
    expect(parseField(field, value).error.reason).not.toContain('spreadsheet');
  },
);

test('what is undefined is absent', () => {
  expect(parseField('noticed', 5, { appears: undefined }).value).toBe(5);
  const monster = { ...example.monster, name: undefined, Exists: undefined };
  expect(parseMonsters([monster]).value).toStrictEqual([example.monster]);
});

test('a message spells out control characters', () => {
  expect(parseField('speed', 'a\u009b\u202eb').error.reason).toContain('"a\\u009b\\u202eb"');
});

test('the player may notice as the monster appears, and not before', () => {
  expect(parseChase(withPlayer(example, { noticed: 1300 })).ok).toBe(true);
  expect(parseChase(withPlayer(example, { noticed: 1299 })).error).toMatchObject({
    code: 'noticed-too-early',
    path: ['player', 'noticed'],
  });
  expect(parseField('noticed', 1299, { appears: 1300 }).error.reason).toContain('1300 to 1440');
});

test('a chase survives JSON', () => {
  fc.assert(fc.property(chases, (value) => {
    expect(parseChase(JSON.parse(JSON.stringify(value)))).toEqual({ ok: true, value });
  }));
});

test('keys are read in any case, and unknown ones are ignored', () => {
  const messy = {
    Name: ' Zoë ',
    LATITUDE: '5',
    longitude: 5,
    appears: '21:40',
    exists: 12,
    note: [],
  };
  expect(parseMonsters([messy]).value).toEqual([{ ...example.monster, name: 'Zoë' }]);
});

test('every problem of a list is reported', () => {
  const { errors } = parseMonsters([
    { ...example.monster, latitude: 0, exists: null },
    example.monster,
    7,
  ]);
  expect(errors.map(({ message }) => message)).toEqual([
    '[0].latitude: expected a whole number from 1 to 10, got 0',
    '[0].exists: expected a whole number from 10 to 59, got nothing',
    '[2]: expected a monster, got 7',
  ]);
});

test('a list may have 100,000 monsters, and no more', () => {
  expect(parseMonsters(Array(100_000).fill(example.monster)).ok).toBe(true);
  expect(parseMonsters(Array(100_001).fill(example.monster)).error.code).toBe('past-limit');
});

test('no parser throws', () => {
  const key = fc.constantFrom('monster', 'player', 'name', ...Object.keys(RANGES));
  fc.assert(
    fc.property(fc.anything({ key, withBigInt: true, withSparseArray: true }), (value) => {
      for (const result of [
        parseChase(value),
        parsePlayer(value),
        parseMonsters(value),
        parseField('appears', value),
      ]) {
        expect(result.ok || result.error.message.length > 0).toBe(true);
      }
    }),
    { numRuns: 1000 },
  );
});
