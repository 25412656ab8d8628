import { once } from 'node:events';
import { expect, test } from 'vitest';
import { fixture, run, runInSmallHeap, start } from './commands.js';

const PLAYER = '--id 11119999 --noticed 22:20 --player 5,6 --speed 90'.split(' ');
const rank = (input, ...flags) => run('capture', ['rank', ...PLAYER, ...flags], input);

const csv = fixture('capture/monsters.csv');
const HEADER = 'name,latitude,longitude,appears,exists\n';
const GUESS =
  'The encoding of standard input was guessed to be windows-1252. If letters look wrong, name the right one with --encoding.\n';
const TABLE = `\
rank  verdict             at  metres  appears  vanishes  arrival     late  speed  monster
   1  definitely         5,7  1000.0  22:15    22:40     22:31:06  -35.6%     50  Grub, the lesser
   2  highly likely      5,5  1000.0  21:50    22:30     22:31:06    2.8%    100  Zoë
   3  highly unlikely   1,10  5656.9  21:40    22:25     23:22:54  128.7%   none  Far Fang
   -  not appeared yet   6,6  1000.0  23:00    23:30     -              -      -  Night owl

speed: the slowest, in metres a minute, that gets "definitely".
`;

const cells = [
  ['Name', 'Latitude', 'Longitude', 'Appears', 'Exists'],
  ['Zoë', 5, 5, '21:50', 40],
  ['Night owl', 6, 6, '23:00', 30],
  ['Far Fang', 1, 10, 1300, 45],
  ['Grub, the lesser', 5, 7, '22:15', 25],
];
const joined = (delimiter, change = (row) => row) =>
  cells.map((row) => change(row).join(delimiter)).join('\r\n');
const objects = cells.slice(1).map((row) =>
  Object.fromEntries(row.map((cell, index) => [cells[0][index], cell]))
);

test.each([
  ['a clean file', csv],
  ['semicolons in Windows-1252', Buffer.from(joined(';'), 'latin1'), GUESS],
  ['tabs in UTF-16', Buffer.from(`\ufeff${joined('\t')}`, 'utf16le')],
  [
    'other and extra columns',
    joined(';', (row) => ['x', ...row.toReversed(), '']),
    'Ignored: "x".\n',
  ],
  [
    'a title and empty rows',
    `\ufeff[Draft] Monsters; by latitude,,,,\n,,,,\n${csv.replaceAll('\n', '\n\n')},,,,`,
  ],
  [
    'units, spaces and old Mac line ends',
    joined(' ; ').replace('Latitude', 'LATITUDE (km)').replaceAll('\r\n', '\r'),
  ],
  ['a near namesake', csv.replace('exists', 'exists [min],Name (Japanese)')],
  ['a repeated header', csv.replace('Far', `${HEADER}Far`)],
  ['a JSON array', JSON.stringify(objects, null, 2)],
  ['JSON under a key', JSON.stringify({ Monsters: objects })],
  ['JSON lines', objects.map((monster) => JSON.stringify(monster)).join('\n')],
])('%s gives the table', (_, input, stderr = '') => {
  expect(rank(input)).toEqual({ status: 0, stdout: TABLE, stderr });
});

test('another code page is guessed, and the guess can be overruled', () => {
  const input = Buffer.from(`${HEADER}\xc4\xf0\xe0\xea\xee\xed,5,7,22:15,25`, 'latin1');
  expect(rank(input)).toMatchObject({
    stdout: expect.stringContaining('Дракон'),
    stderr: GUESS.replace('1252', '1251'),
  });
  expect(rank(input, '--encoding', 'windows-1252'))
    .toMatchObject({ stdout: expect.stringContaining('Äðàêîí'), stderr: '' });
  expect(rank(csv, '--encoding', 'klingon')).toMatchObject({ status: 2, stdout: '' });
});

test('a time that may be meant for tomorrow is named, beside JSON too', () => {
  const { stdout, stderr } = rank(`${HEADER}Fern,5,4,00:10,30`, '--json');
  expect(JSON.parse(stdout)).toMatchObject([{ appears: 10 }]);
  expect(stderr).toContain('If you mean tomorrow, write 00:10 (+1 day).');
});

test('Windows-1252 is not read as Latin-1', () => {
  expect(rank(Buffer.from(`${HEADER}\x8aimon\x92s,1,1,1,10`, 'latin1')).stdout).toContain(
    'Šimon’s',
  );
});

test('JSON and CSV give the same fields, and the CSV can be ranked again', () => {
  const rows = JSON.parse(rank(csv, '--json', '--goal', 'Highly-Likely').stdout);
  expect(rows[1]).toMatchObject({
    rank: 2,
    number: 1,
    name: 'Zoë',
    lateness: 0.0275,
    slowestSpeed: 83,
  });
  expect(rows[3]).toMatchObject({ rank: null, status: 'not-appeared', verdict: null });

  const written = rank(csv, '--csv').stdout;
  expect(written.split('\n')[0]).toBe(Object.keys(rows[0]).join());
  expect(rank(written).stdout).toBe(TABLE);
});

test('names stay text', () => {
  const input = `${HEADER}"=1+1\n2",5,6,1340,10\n\u001b[2J,1,1,1,10`;
  expect(rank(input, '--csv').stdout).toMatch(/1,1,"'=1\+1\n2",.*,-1,definitely.*\\u001b\[2J/s);
  expect(rank(input).stdout).toMatch(/ =1\+1 2\n.* \\u001b\[2J\n/);
  expect(JSON.parse(rank(input, '--json').stdout)[0].name).toBe('=1+1\n2');
});

test('every bad row of a CSV file is reported by line and column', () => {
  const input =
    `Title\n\n${HEADER}"two\nlines",11,5,noon,40\nfine,1,1,1,10\n\nshort,1,1,1\na,b,1,1,1,10\n"open,1,1,1,10\n`;
  expect(rank(input)).toEqual({
    status: 2,
    stdout: '',
    stderr: `\
line 4, column 2: latitude: expected a whole number from 1 to 10, got "11"
line 4, column 4: appears: expected a minute from 1 to 1440, or a time from 0:01 to 24:00, got "noon"
line 8, column 5: exists: expected a whole number from 10 to 59, got nothing
line 9, column 6: the row has more cells than the header; put a cell that holds "," in quotes
line 10, column 1: a quoted cell is not closed, or has a quote that is not doubled
capture: 5 problems, so nothing was ranked
`,
  });
});

test.each([
  ['ditto marks', `${HEADER.trim()},notes\nB,5,4,1310,40,"\nC,5,3,1310,40,"\n`, [
    'line 2, column 6',
  ]],
  ['a quote closed rows later', `${HEADER}"Big,5,4,1310,40\nTall 6",5,3,1310,40`, [
    'line 2, column 1',
  ]],
  ['a monster above the header', `Title\nZ,5,5,1310,40\n${HEADER}A,5,4,1310,40`, [
    'line 2, column 1',
  ]],
  ['bad rows after a bad quote', `"Big" title\n${HEADER}"a ""x""",5,5,"13"10,40\nB,11,5,1310,40`, [
    'line 3, column 4',
    'line 4, column 2',
  ]],
])('%s cannot hide a row', (_, input, places) => {
  const { status, stderr } = rank(input);
  expect([status, stderr.match(/^line \d+, column \d+/gm)]).toEqual([2, places]);
});

test('bad input is exit 2 even if nobody reads the messages', async () => {
  const child = start('capture', ['rank', ...PLAYER]);
  child.stderr.destroy();
  child.stdin.end(`${HEADER}a,0,0,0,0`);
  expect(await once(child, 'exit')).toEqual([2, null]);
});

test('an exact half of lateness is rounded up', () => {
  expect(rank(`${HEADER}a,5,6,1317,16`, '--noticed', '1334').stdout).toContain(' 6.3%');
});

test('every bad monster of a JSON file is reported by line and column', () => {
  const input =
    '\n[\n {"latitude": 0, "longitude": 1, "appears": 1, "exists": 10},\n  {"latitude": 1}, 7\n]';
  expect(rank(input).stderr.match(/^line \d+, column \d+: \w+/gm)).toEqual([
    'line 3, column 15: latitude',
    'line 4, column 3: longitude',
    'line 4, column 3: appears',
    'line 4, column 3: exists',
    'line 4, column 20: expected',
  ]);
});

test.each([
  ['nothing', '', 'the input is empty'],
  ['no header', '5,5,1310,40', 'found no header row'],
  [
    'a missing column',
    'Title\nlatitude;longitude;appears',
    'line 2, column 1: the header has no column named exists',
  ],
  ['another unit', HEADER.replace('exists', 'exists (seconds)'), 'exists has another unit'],
  ['a doubled column', `exists,${HEADER}`, 'two columns named exists'],
  ['broken JSON', '[{"latitude": 1,}]', 'line 1, column 16: broken JSON: a trailing comma'],
  ['a workbook', 'PK\x03\x04\0\0', 'save a workbook as CSV'],
  ['too many rows', HEADER + 'a,1,1,1,10\n'.repeat(100_001), 'past the limit of 100,000'],
])('%s is refused', (_, input, message) => {
  expect(rank(input)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('a list may be empty, or have 100,000 rows', () => {
  expect(rank(HEADER, '--json').stdout).toBe('[]\n');
  expect(JSON.parse(rank(HEADER + 'a,1,1,1,10\n'.repeat(100_000), '--json').stdout)).toHaveLength(
    100_000,
  );
});

test('control characters are spelled out in JSON and in messages', () => {
  expect(rank(`${HEADER}a\u009b\u202eb,1,1,1,10`, '--json').stdout).toContain('"a\\u009b\\u202eb"');
  expect(rank(`${HEADER}a,\u009b\u202e,1,1,10`).stderr).toContain('"\\u009b\\u202e"');
});

test('a Windows-1252 JSON list is read', () => {
  expect(rank(Buffer.from(JSON.stringify(objects), 'latin1')).stdout).toBe(TABLE);
});

test('of 99,000 bad rows, 200 problems are listed and the rest are counted', () => {
  const input = HEADER + 'a,0,0,0,0\n'.repeat(99_000);
  const { status, stderr } = runInSmallHeap('capture', ['rank', ...PLAYER], input);
  expect([status, ...stderr.split('\n').slice(200)]).toEqual([
    2,
    'and 395800 more',
    'capture: 396000 problems, so nothing was ranked',
    '',
  ]);
});

const notes = Array(20).fill('x'.repeat(300));
const wide = { ...objects[0], ...notes };

test.each([
  ['CSV', () => `${Object.keys(wide)}\n${`${Object.values(wide)}\n`.repeat(10_000)}`],
  ['JSON', () => JSON.stringify(Array(10_000).fill(wide))],
])('60 MB of %s with many unused columns is ranked', (_, write) => {
  const { stdout } = runInSmallHeap('capture', ['rank', ...PLAYER, '--json'], write());
  expect(JSON.parse(stdout)).toHaveLength(10_000);
});

test('a list may not be past 64 MiB', () => {
  const input = HEADER + `${' '.repeat(1023)}\n`.repeat(65_536);
  expect(rank(input).stderr).toBe('capture: the input is past the limit of 64 MiB\n');
});
