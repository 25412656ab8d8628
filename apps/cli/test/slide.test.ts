import { join } from 'node:path';
import { expect, test } from 'vitest';
import mistyped from '../../../packages/slide-geometry/fixtures/mistyped-key.json';
import { folderWith, run } from './commands.js';

const slide = (args, input = '') =>
  run('slide', args.split(' '), typeof input === 'string' ? input : JSON.stringify(input));

// Each rod's tip rests in an arc of the next, all the way round.
const pinwheel = {
  format: 1,
  rods: [
    { id: 'n', stop: [-4, 0], tip: [6, 0], arcs: [{ at: [0, 0], bulge: 'up' }] },
    { id: 'e', stop: [6, -4], tip: [6, 6], arcs: [{ at: [6, 0], bulge: 'right' }] },
    { id: 's', stop: [10, 6], tip: [0, 6], arcs: [{ at: [6, 6], bulge: 'down' }] },
    { id: 'w', stop: [0, 10], tip: [0, 0], arcs: [{ at: [0, 6], bulge: 'left' }] },
  ],
  buttons: [[-8, 0], [6, -8], [14, 6], [0, 14]].map((at, index) => ({ id: 'NESW'[index], at })),
  wires: [...'nesw'].map((rod) => ({ button: rod.toUpperCase(), rod })),
};

test('solve prints the clicks, and whether they are the fewest', () => {
  expect(slide('solve 4 --json')).toEqual({
    status: 0,
    stdout: '{"clicks":["d1","B","d1","A"],"fewest":true}\n',
    stderr: '',
  });
  expect(slide('solve 50').stdout).toContain('may not be the fewest');
});

test('a lock is exit 1', () => {
  expect(slide('solve - --json', pinwheel)).toMatchObject({
    status: 1,
    stdout: '{"lock":["e","n","s","w"]}\n',
  });
  expect(slide('check', pinwheel)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('e, n, s, w lock each other'),
  });
});

test.each([
  [[{ at: 0, click: 'B' }], {
    outcome: 'collision',
    time: 0.0625,
    pairs: [['r1', 'r2'], ['r2', 'r4']],
  }],
  [[], { outcome: 'unfinished', time: 0, pairs: [] }],
  [[...'ACDB'].map((click, at) => ({ at: 2 * at, click })), {
    outcome: 'cleared',
    time: 6 + 16 / 12,
    pairs: [],
  }],
])('play of %j is exit 0', (script, outcome) => {
  expect(slide('play 2 --json', script)).toEqual({
    status: 0,
    stdout: `${JSON.stringify(outcome)}\n`,
    stderr: '',
  });
});

test.each(['solve', 'check'])('what %s prints as JSON is a script', (command) => {
  const { stdout } = slide(`${command} 5 --json`);
  expect(JSON.parse(slide('play 5 --json', stdout).stdout).outcome).toBe('cleared');
  expect(slide('render 5 --script - --at 1.9', stdout).stdout).not.toContain('>C<');
});

test('check warns of an unknown key in a good level', () => {
  const level = { ...JSON.parse(slide('generate --seed 1 --rods 2').stdout), wire: [], clicks: [] };
  expect(slide('check', level)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Warning: unknown key "wire" (did you mean "wires"?).'),
  });
  expect(JSON.parse(slide('check --json', level).stdout).warnings).toMatchObject([
    { code: 'unknown-key', path: ['wire'], suggestion: 'wires' },
    { code: 'unknown-key', path: ['clicks'] },
  ]);
});

test('check gives up at its time limit', () => {
  expect(slide('check 50 --time-limit 0.000001')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('raise --time-limit'),
  });
});

test('play says why nothing moved', () => {
  expect(slide('play 4', [{ at: 0, click: 'B' }]).stdout).toContain(
    'At 0 s, d1 cut B off from r2.',
  );
});

test('a generated level can be saved by any editor, checked and drawn', () => {
  const { stdout } = slide('generate --seed 7 --rods 12');
  const file = join(
    folderWith({ 'a.json': Buffer.from(`\ufeff${stdout.replaceAll('\n', '\r\n')}`, 'utf16le') }),
    'a.json',
  );
  expect(JSON.parse(run('slide', ['check', file, '--json']).stdout)).toMatchObject({
    valid: true,
    solvable: true,
    warnings: [],
    difficulty: { score: expect.any(Number) },
  });
  expect(slide('render', stdout).stdout).toMatch(/^<svg .*>r12<.*<\/svg>\n$/s);
});

test('render draws a moment of a script', () => {
  const at = (time) => slide(`render 1 --script - --at ${time}`, [{ at: 0, click: 'B' }]).stdout;
  expect([at(0.5), at(1)].map((svg) => svg.includes('>r2<'))).toEqual([true, false]);
});

test.each([
  ['check 51', '', 'the campaign has levels 1 to 50'],
  ['check', { format: 3 }, 'format 3 is newer'],
  ['solve', { ...pinwheel, wires: [] }, 'rods[0]: rod "n" has no wire'],
  ['solve', '{} {}', 'a second JSON value'],
  ['play 1', [{ at: 0, click: 'r1' }], '[0].click: there is no button or disconnector "r1"'],
  ['play 1', [{ at: -1, click: 'A' }], '[0].at: expected a time in seconds, 0 or more'],
  ['play - -', '', 'cannot both come from standard input'],
  [
    'generate --seed 1 --rods 41',
    '',
    "'--rods <n>' argument '41' is invalid. Expected a whole number from 2 to 40",
  ],
  ['play 1', { clicks: ['B', 'Z'] }, 'clicks[1]: there is no button or disconnector "Z"'],
  ['play 1', { lock: ['r1'] }, 'the level is locked'],
  ['check', mistyped, 'already touch at [14,2]; rods[0]: unknown key "arc" (did you mean "arcs"?)'],
  ['check --json', mistyped, 'unknown key "arc" (did you mean "arcs"?)'],
])('slide %s refuses bad input with exit 2', (args, input, message) => {
  expect(slide(args, input)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('--format 2 makes a level with a junction, which the other commands read', () => {
  const { stdout } = run('slide', ['generate', '--seed', '1', '--rods', '6', '--format', '2']);
  expect(JSON.parse(stdout)).toMatchObject({ format: 2, junctions: [{ id: 'j1' }] });
  expect(run('slide', ['check'], stdout)).toMatchObject({ status: 0, stderr: '' });
  expect(run('slide', ['solve', 'circuits:2']).stdout).toMatch(/^j1 A j1 A\n/);
});

test('every problem is listed, and render marks them on the level', () => {
  const level = JSON.stringify({
    ...mistyped,
    buttons: [...mistyped.buttons, { id: 'Z', at: [40, 0] }],
  });
  const stderr = expect.stringMatching(
    /^1\. .*"Z" has no wire\n2\. .*already touch.*\n.*2 problems; .*"arcs"/,
  );
  expect(run('slide', ['check'], level)).toEqual({ status: 2, stdout: '', stderr });
  expect(run('slide', ['render'], level))
    .toEqual({
      status: 2,
      stdout: expect.stringMatching(/^<svg.*has no wire.*<\/svg>\n$/s),
      stderr,
    });
});
