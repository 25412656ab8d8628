import fc from 'fast-check';
import { expect, test } from 'vitest';
import level4 from '../../levels/4.json';
import { fileOf, levels } from '../../test/levels.js';
import {
  findUnknownKeys,
  findWarnings,
  formatLevel,
  parseLevel,
  parseScript,
  solve,
  startPlay,
} from '../index.js';
import { drawSvg } from '../pictures.js';

function changed(change) {
  const level = structuredClone(level4);
  change(level);
  return level;
}

const upToDate = { ...level4, format: 2, junctions: [], relays: [] };
const parseChanged = (change) => parseLevel(changed(change));

test('a level file of format 1 opens whole', () => {
  expect(parseLevel(level4)).toEqual({ ok: true, value: upToDate });
});

test('a level survives being written', () => {
  fc.assert(fc.property(levels, (value) => {
    expect(parseLevel(JSON.parse(formatLevel(value)))).toEqual({ ok: true, value });
  }));
});

test('a messy file is the same as a clean one', () => {
  const messy = (level) => {
    level.rods[0].arcs[0].bulge = 'Up';
    level.rods[0].note = 'ignored';
    delete level.rods[1].arcs;
  };
  expect(parseChanged(messy).value).toEqual(upToDate);
});

test.each([
  ['newer-format', 'format: format 3 is newer', (level) => level.format = 3],
  ['wrong-shape', 'rods[0].tip: this key is missing', (level) => delete level.rods[0].tip],
  ['wrong-shape', 'buttons[0]: expected a button', (level) => level.buttons[0] = []],
  ['wrong-shape', 'bulge: expected one of up, down', (level) => level.rods[0].arcs[0].bulge = 'in'],
  [
    'out-of-range',
    'stop[0]: expected a whole number, got 7.5',
    (level) => level.rods[0].stop[0] = 7.5,
  ],
  ['past-limit', 'past the limit of ±100,000', (level) => level.rods[0].tip[0] = 100_001],
  ['past-limit', '2,000 rods', (level) => level.rods = Array(2001).fill(level.rods[0])],
  ['no-rod', 'no rod', (level) => level.rods = []],
  ['repeated-id', 'buttons[1].id: "r1" is used twice', (level) => level.buttons[1].id = 'r1'],
  ['unknown-id', 'wires[0].rod: there is no rod "B"', (level) => level.wires[0].rod = 'B'],
  ['diagonal', 'rod "r2" is diagonal', (level) => level.rods[1].tip = [15, 1]],
  ['diagonal', 'wire from "A" to "r1" is diagonal', (level) => level.wires[0].via = []],
  ['no-length', 'rod "r2" has no length', (level) => level.rods[1].tip = [16, 7]],
  ['no-length', 'wires[0]', (level) => level.wires[0].via.push([5, 1])],
  ['arc-off-rod', 'not wholly on', (level) => level.rods[0].arcs[0].at = [19, 1]],
  ['arc-off-rod', 'not wholly on', (level) => level.rods[0].arcs[0].at = [16, 2]],
  ['arcs-overlap', 'arcs[1]', (level) => level.rods[0].arcs.push({ at: [17, 1], bulge: 'down' })],
  ['arc-along-rod', 'bulges left', (level) => level.rods[0].arcs[0].bulge = 'left'],
  [
    'rods-touch',
    '"r1" and "r2" already touch at [16,2]',
    (level) => level.rods[0].arcs[0].bulge = 'down',
  ],
  ['parts-overlap', '"d1" overlaps "B"', (level) => level.buttons[1].at = [4, 9]],
  [
    'disconnector-on-corner',
    '"d1" sits on a corner',
    (level) => level.disconnectors[0].at = [5, 1],
  ],
  ['disconnector-on-corner', 'or an end', (level) => level.disconnectors[0].at = [7, 1]],
  ['no-wire', 'disconnector "d1" is on no wire', (level) => level.disconnectors[0].at = [9, 5]],
  ['no-wire', 'rod "r2" has no wire', (level) => level.wires.pop()],
  ['no-wire', 'button "C" has no wire', (level) => level.buttons.push({ id: 'C', at: [30, 30] })],
])('%s: %s', (code, message, change) => {
  expect(parseChanged(change).error).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test('a button may have 12 disconnectors on its wires, and no more', () => {
  const rod = { stop: [0, 0], tip: [0, -2], arcs: [] };
  const withGates = (count) => parseLevel(fileOf([rod], Array(count).fill([0, 0, 'horizontal'])));
  expect([withGates(12).ok, withGates(13).error.code]).toEqual([true, 'past-limit']);
});

test.each([
  [
    'arcs that meet, and end with the rod',
    (level) => level.rods[0].arcs.push({ at: [18, 1], bulge: 'up' }),
    [],
  ],
  ['discs that just touch', (level) => level.buttons[1].at = [3, 9], []],
  ['a point of a wire that is no corner', (level) => level.wires[0].via.unshift([5, 9]), []],
  ['a wire along a rod', (level) => level.wires[0].via.push([9, 1]), ['lies along rod "r1"']],
  [
    'a wire along a wire',
    (level) =>
      level.wires[1].via = [[8, 9], [8, 7], [5, 7], [5, 5], [16, 5]].toSpliced(
        4,
        1,
        [12, 5],
        [12, 7],
      ),
    ['a wire of "B"', 'a wire of "A"'],
  ],
  [
    'a wire through a button',
    (level) => level.wires[1].via = [[8, 9], [8, 14], [3, 14], [3, 16], [16, 16]],
    ['through button "A"'],
  ],
])('%s is valid', (_, change, warnings) => {
  expect(findWarnings(parseChanged(change).value).map(({ message }) => message)).toEqual(
    warnings.map((text) => expect.stringContaining(text)),
  );
});

test('no parser throws, whatever part is replaced', () => {
  const replace = (value, [step, ...rest], part) => {
    const keys = typeof value === 'object' ? Object.keys(value) : [];
    if (step === undefined || keys.length === 0) return part;
    const key = keys[step % keys.length];
    return Object.assign(structuredClone(value), { [key]: replace(value[key], rest, part) });
  };
  const part = fc.oneof(fc.anything({ withNullPrototype: true, withBigInt: true }), fc.nat(20));
  fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 7 }), part, (steps, part) => {
      const script = replace([{ at: 0, click: 'A' }], steps, part);
      for (
        const result of [parseLevel(replace(level4, steps, part)), parseScript(script, upToDate)]
      ) {
        expect(result.ok || result.error.message.length > 0).toBe(true);
      }
    }),
    { numRuns: 2000 },
  );
});

test('names and ids stay text in SVG', () => {
  const { value } = parseChanged((level) => {
    level.name = '<script>\u0000';
    level.disconnectors[0].id = 'a&b';
  });
  expect(drawSvg(startPlay(value))).toMatch(/<title>&lt;script&gt;\\u0000<\/title>.*>a&amp;b</s);
});

test.each(['001b', '007f', '009b', '061c', '200f', '2028', '202e', '2066', 'd800', 'ffff'])(
  'U+%s in a name or an id is escaped in files, pictures and messages',
  (code) => {
    const text = `a${String.fromCharCode(parseInt(code, 16))}`;
    const file = changed((level) => level.name = level.disconnectors[0].id = text);
    const { value } = parseLevel(file);
    const outputs = [
      formatLevel(value),
      drawSvg(startPlay(value)),
      parseLevel({ ...file, wires: [{ button: text, rod: 'r1' }] }).error.message,
      findUnknownKeys({ [text]: 1 })[0].message,
    ];
    for (const output of outputs) {
      expect(output).toContain(`a\\u${code}`);
      expect(output).not.toContain(text);
    }
    expect(JSON.parse(formatLevel(value))).toEqual(file);
  },
);

test('an option set to undefined is absent', () => {
  const play = startPlay(parseLevel({ ...level4, name: undefined }).value);
  expect(drawSvg(play, { labels: undefined })).toBe(drawSvg(play));
  expect(solve(play, { shouldStop: undefined })).toEqual(solve(play));
});

test('wires to one rod may share a lane, and one to another rod among them is found', () => {
  const buttons = [10, 20, 30, 40].map((x) => ({ id: `B${x}`, at: [x, 6] }));
  const file = (last) => ({
    format: 1,
    rods: [{ id: 'r', stop: [0, 0], tip: [-5, 0] }, { id: 'q', stop: [35, -3], tip: [35, -8] }],
    buttons: [...buttons, { id: 'Q', at: [50, -3] }],
    wires: [...buttons.map(({ id, at }) => ({ button: id, rod: 'r', via: [[at[0], 0]] })), {
      button: 'Q',
      rod: 'q',
      via: last,
    }],
  });
  const warned = (via) => findWarnings(parseLevel(file(via)).value).map(({ path }) => path[1]);
  expect(warned([])).toEqual([]);
  expect(warned([[50, 0], [35, 0]])).toEqual([3, 4]);
});
