import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMonsterList } from '../lists.js';

const HEADER = 'name,latitude,longitude,appears,exists\n';
const PLACE = { latitude: 5, longitude: 7, appears: 1335, exists: 25 };
const MOSS = { name: 'Moss', ...PLACE };

const cut = (text, size) => text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];
const placesOf = (text) => parseMonsterList(text).errors?.map(({ line, column }) => [line, column]);

describe('CSV', () => {
  const separatedBy = (delimiter) => `${HEADER}Moss,5,7,1335,25`.replaceAll(',', delimiter);

  test.each([
    ['a space before a quote', `${HEADER} "Moss", 5, 7, 1335, 25`],
    ['no-break spaces around quotes', `${HEADER}\u00a0"Moss"\u00a0,5,7,1335,"25" \u3000`],
    ['a space after a quote', `${HEADER}Moss,5,7,1335,"25" `],
    [
      'a quoted header',
      '"name", "latitude", "longitude", "appears", "exists"\n"Moss", "5", "7", "1335", "25"',
    ],
    ['spaces around quotes between tabs', separatedBy('\t').replace('Moss', ' "Moss" ')],
    ['a header cell of two lines', separatedBy(',').replace('latitude', '"Latitude\n(km)"')],
    ...[...'|;\t: ^§'].map((sep) => [`sep=${sep}`, `sep=${sep}\r\n${separatedBy(sep)}`]),
    ['a sep= line that was saved again', `\ufeff"SEP=|",,,\n${separatedBy('|')}`],
    ['a sep= line that is wrong', `sep=;\n${separatedBy(',')}`],
    [
      'joined lists',
      `\ufeffsep=;\n${separatedBy(';')}\n\ufeffsep=;\n${HEADER.replaceAll(',', ';')}`,
    ],
    [
      'joined lists with a quoted header',
      `${separatedBy(',')}\n\ufeff"name",latitude,longitude,appears,exists`,
    ],
  ])('with %s is read', (_, text) => {
    expect(parseMonsterList(text)).toEqual({ ok: true, value: [MOSS] });
  });

  test.each([
    [' "Grub, the lesser" ', 'Grub, the lesser'],
    ['Tall 6"', 'Tall 6"'],
    ['"a ""b""\r\n""c""\r\nd"', 'a "b"\n"c"\nd'],
    ['"a\ufeffb"', 'a\ufeffb'],
  ])('the cell %j is the name %j', (cell, name) => {
    expect(parseMonsterList(`${HEADER}${cell},5,7,1335,25`).value).toEqual([{ ...PLACE, name }]);
  });

  test('an open quote hides no row, not even a bad one', () => {
    const text =
      'latitude,longitude,appears,exists,name\n5,4,1310,40,"Big\n5,3,noon,40,"C"\n5,3,1,40,6"';
    expect(placesOf(text)).toEqual([[2, 5], [3, 3]]);
  });

  test('whatever quotes are typed into names, no monster is lost unseen', () => {
    const names = fc.array(fc.string({ unit: fc.constantFrom(...'"a ,'), maxLength: 4 }));
    fc.assert(
      fc.property(names, fc.boolean(), (names, isNameFirst) => {
        const row = (name, rest) => (isNameFirst ? `${name},${rest}` : `${rest},${name}`);
        const lines = names.map((name) => row(name, '5,7,1335,25'));
        const text = [row('name', 'latitude,longitude,appears,exists'), ...lines].join('\n');
        const parsed = parseMonsterList(text);
        expect(parsed.ok ? parsed.value.length : names.length).toBe(names.length);
      }),
      { numRuns: 2000 },
    );
  });

  test('a line may not be past 16 MiB', () => {
    expect(parseMonsterList([HEADER, 'a'.repeat(2 ** 24 + 1)]).error).toMatchObject({
      code: 'past-limit',
      line: 2,
    });
  });
});

describe('JSON', () => {
  test.each([
    ...[3, null, [], ['minion'], [{ name: 'minion' }], { count: 2 }].map((
      monsters,
    ) => [{ monsters, ...MOSS }]),
    [{ name: 'My list', latitude: 1, monsters: [MOSS], notes: [{ latitude: 0 }] }],
    [{ monsters: MOSS }],
    [[{ ...MOSS, monsters: [MOSS], home: { latitude: 0 } }]],
  ])('%j is one monster, whatever its unknown keys', (value) => {
    expect(parseMonsterList(JSON.stringify(value))).toHaveProperty('value', [MOSS]);
  });

  test('a list that starts with something other than a monster is still JSON', () => {
    expect(placesOf(JSON.stringify(['note', 7, MOSS]))).toEqual([[1, 2], [1, 9]]);
  });

  test('a monster that also lists monsters is refused, since either reading loses one', () => {
    expect(parseMonsterList(JSON.stringify({ ...MOSS, monsters: [MOSS] })).error.code).toBe(
      'ambiguous',
    );
  });

  test('U+FEFF is dropped between values, and kept in a name', () => {
    const monster = { ...PLACE, name: 'a\ufeffb' };
    expect(parseMonsterList(`\ufeff${JSON.stringify(monster)}`.repeat(2)).value).toEqual([
      monster,
      monster,
    ]);
  });

  test('broken JSON far into a list has its place and cause', () => {
    const text = `{"monsters": [\n${`${JSON.stringify(MOSS)},\n`.repeat(500)}]}`;
    expect(parseMonsterList(cut(text, 1000)).error).toMatchObject({
      code: 'broken-syntax',
      line: 501,
      reason: 'broken JSON: a trailing comma is not allowed',
    });
  });

  test('a list may have 100,000 rows, and no more', () => {
    const ofLength = (length) =>
      parseMonsterList(cut(JSON.stringify(Array(length).fill(null)), 999));
    expect(ofLength(100_000).errorCount).toBe(100_000);
    expect(ofLength(150_000).error.code).toBe('past-limit');
  });
});

describe.each([
  ['CSV', (titles, cells) => `${titles.join(';')}\n${cells.join(';')}`],
  [
    'JSON',
    (titles, cells) =>
      JSON.stringify([Object.fromEntries(titles.map((title, at) => [title, cells[at]]))]),
  ],
])('the titles of %s', (_, write) => {
  const CELLS = ['Moss', 5, 7, '22:15', 25];
  const OURS = Object.keys(MOSS);

  test.each([
    'Monster;Latitude (km);Longitude (km);Appears at;Stays (minutes)',
    'Name, if you like;LAT;Lng;appears_at:;Stays',
    'monsterName;Monster latitude;Long.;Appears [hh:mm];Exists for',
  ])('may be %s', (titles) => {
    expect(parseMonsterList(write(titles.split(';'), CELLS))).toEqual({ ok: true, value: [MOSS] });
  });

  test('are named if they are not read, and ours win over labels', () => {
    expect(parseMonsterList(write(['Monster', ...OURS, 'Notes', 'Stays'], [3, ...CELLS, 'x', 59])))
      .toEqual({ ok: true, value: [MOSS], ignored: ['Monster', 'Notes', 'Stays'] });
  });

  test('are named up to 20', () => {
    const others = Array.from({ length: 30 }, (_, index) => `note ${index}`);
    expect(parseMonsterList(write([...OURS, ...others], [...CELLS, ...others])).ignored)
      .toEqual(others.slice(0, 20));
  });

  test('may not give a label another unit', () => {
    expect(parseMonsterList(write(OURS.with(4, 'Stays (Seconds)'), CELLS)).ok).toBe(false);
  });
});

test('a column with no title is named by its place, unless it is empty', () => {
  expect(parseMonsterList(',latitude,longitude,appears,exists,\nMoss,5,7,1335,25,').ignored)
    .toEqual(['column 1']);
});

test('a problem has a code, a path, a place and a message', () => {
  const reason = '"0950" could be minute 950 or the time 09:50; write 950 or 09:50';
  expect(parseMonsterList(`${HEADER}\nMoss,5,7,0950,25`).errors).toEqual([{
    code: 'ambiguous',
    path: [0, 'appears'],
    line: 3,
    column: 4,
    reason,
    message: `line 3, column 4: appears: ${reason}`,
  }]);
});

test('the result is the same however the text is cut', () => {
  const texts = fc.constantFrom(
    `Title\r\n${HEADER}"😀\r\nb",5,7,1335,25\r\rc,5,7,1335,25\r\n`,
    `${HEADER}"a\r\nb",11,7,1335,25\r\n\r\n"c,5,7,1335,25`,
    JSON.stringify([{ ...MOSS, name: '😀"' }, MOSS], null, 1),
    JSON.stringify({ monsters: [{ name: '😀', latitude: 0 }, 7] }, null, 1).replaceAll(
      '\n',
      '\r\n',
    ),
  );
  fc.assert(fc.property(texts, fc.integer({ min: 1, max: 30 }), (text, size) => {
    expect(parseMonsterList(cut(text, size))).toEqual(parseMonsterList(text));
  }));
});

test('no text makes it throw', () => {
  const unit = fc.constantFrom(...'[]{}",;:\n 5', HEADER, '"monsters":', 'sep=');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const parsed = parseMonsterList(text);
      expect(parsed.ok || parsed.error.line > 0).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
