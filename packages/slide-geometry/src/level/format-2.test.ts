import fc from 'fast-check';
import { expect, test } from 'vitest';
import sample from '../../fixtures/junction-and-relay.json';
import level4 from '../../levels/4.json';
import { junctionLevels } from '../../test/junction-levels.js';
import { clickable, playAtRest } from '../../test/levels.js';
import { campaignLevel } from '../campaign.js';
import {
  findUnknownKeys,
  formatLevel,
  inspectLevel,
  outcomeOf,
  parseLevel,
  playScript,
  shapesOf,
  solve,
  startPlay,
  toLevelFile,
} from '../index.js';
import { makeLevelLink, parseLevelLink } from '../links.js';
import { drawInspectionSvg, drawSvg } from '../pictures.js';

const level = parseLevel(sample).value;
const changed = (change) => {
  const file = structuredClone(sample);
  change(file);
  return file;
};

test.each([
  ['A', 'collision', 0.0625],
  ['j1 A', 'unfinished', 0],
  ['j1 j1 j1 A', 'unfinished', 6.667],
  ['j1 j1 j1 A j1 A', 'cleared', 11.417],
])('%s has the known outcome', (clicks, outcome, time) => {
  const script = clicks.split(' ').map((click, index) => ({ at: 2 * index, click }));
  expect(outcomeOf(playScript(level, script).play)).toMatchObject({
    outcome,
    time: expect.closeTo(time, 3),
  });
});

test('a junction has events of its own', () => {
  const { events } = playScript(level, [{ at: 0, click: 'j1' }, { at: 1, click: 'A' }]);
  expect(events).toStrictEqual([
    { kind: 'junction-turned', time: 0, junction: 'j1', arms: ['left', 'up'] },
    { kind: 'junction-cut-off', time: 1, button: 'A', rod: 'r1', junction: 'j1' },
    { kind: 'junction-cut-off', time: 1, button: 'A', rod: 'r2', junction: 'j1' },
  ]);
});

test('the sample is solved, written, linked and drawn', () => {
  expect(solve(startPlay(level)).clicks.join(' ')).toBe('j1 j1 j1 A j1 A');
  expect(parseLevel(JSON.parse(formatLevel(level))).value).toEqual(level);
  expect(parseLevelLink(makeLevelLink(level)).value).toEqual(level);
  const { wires, junctions, relays } = shapesOf(playAtRest(level, 'j1 j1 j1 A j1 A'.split(' ')));
  expect(wires[0].sections).toEqual([[[9, 20], [9, 15], [4, 15]], [[-3, 2], [2, 2]]]);
  expect([junctions[0].isLive, relays[0].isLive]).toEqual([false, false]);
  expect(drawSvg(startPlay(level))).not.toContain('4,15L-3,2');
});

test('a level is written in the oldest format that holds it, and its plain JSON opens too', () => {
  const old = campaignLevel(4);
  expect(toLevelFile(old)).toStrictEqual(level4);
  expect(JSON.parse(formatLevel(old))).toStrictEqual(level4);
  expect(JSON.parse(formatLevel(level))).toStrictEqual(level);
  for (const each of [old, level]) {
    const saved = JSON.parse(JSON.stringify(each));
    expect([parseLevel(saved).value, findUnknownKeys(saved)]).toStrictEqual([each, []]);
  }
});

test('the play and the shapes of a level from a file of format 1 have every list', () => {
  const play = startPlay(campaignLevel(4));
  const { junctions, relays, wires: [wire] } = shapesOf(play);
  expect([play.turns, junctions, relays, wire.sections]).toEqual([[], [], [], [wire.points]]);
});

test('format 1 ignores junctions, as it always did', () => {
  const old = campaignLevel(4);
  const mislabelled = { ...level4, junctions: sample.junctions };
  expect(parseLevel(mislabelled).value).toStrictEqual(old);
  expect(findUnknownKeys(mislabelled)[0].message).toContain('it needs "format": 2');
});

/** Walks a wire a unit at a time, and asks each part on the way whether it lets it through. */
function conductsByWalking(points, { disconnectors, junctions }) {
  const walk = points.slice(1).reduce((steps, [x, y]) => {
    for (let [atX, atY] = steps.at(-1); atX !== x || atY !== y;) {
      steps.push([atX += Math.sign(x - atX), atY += Math.sign(y - atY)]);
    }
    return steps;
  }, [points[0]]);
  const sideOf = (at, [x, y]) =>
    ({ '1,0': 'right', '-1,0': 'left', '0,1': 'down', '0,-1': 'up' })[[x - at[0], y - at[1]]];
  return [...disconnectors, ...junctions].every(({ at, line, arms }) => {
    const open = arms ?? (line === 'vertical' ? ['up', 'down'] : ['left', 'right']);
    return walk.every((point, index) =>
      String(point) !== String(at)
      || [-1, 1].every((step) => open.includes(sideOf(at, walk[index + step])))
    );
  });
}

test('a wire conducts exactly when a walk along it gets through, after any turns', () => {
  fc.assert(fc.property(junctionLevels, fc.array(fc.nat()), (level, choices) => {
    const switches = clickable(level).slice(level.buttons.length);
    const shapes = shapesOf(
      playAtRest(level, choices.map((choice) => switches[choice % switches.length])),
    );
    for (const { points, conducts } of shapes.wires) {
      expect(conducts).toBe(conductsByWalking(points, shapes));
    }
  }));
});

test.each([
  ['wrong-shape', 'two or three different arms', (file) => file.junctions[0].arms = ['up']],
  ['wrong-shape', 'two or three different arms', (file) => file.junctions[0].arms = ['up', 'Up']],
  ['repeated-id', '"j1" is used twice', (file) => file.relays[0].id = 'j1'],
  ['parts-overlap', '"j1" overlaps "A"', (file) => file.junctions[0].at = [9, 19]],
  ['parts-overlap', 'the sender of "w1" overlaps "j1"', (file) => file.junctions[0].at = [5, 15]],
  ['disconnector-on-corner', '"j1" sits on an end', (file) => file.junctions[0].at = [14, 10]],
  ['no-wire', 'junction "j1" is on no wire', (file) => file.junctions[0].at = [30, 30]],
  [
    'no-wire',
    'the receiver of "w1" at [30,30] is on no wire',
    (file) => file.relays[0].receivers.push([30, 30]),
  ],
  [
    'disconnector-on-corner',
    'sits on the end of a wire',
    (file) => file.relays[0].receivers.push([14, 10]),
  ],
  ['diagonal', 'diagonal from [4,15] to [-3,2]', (file) => file.relays = []],
])('%s: %s', (code, message, change) => {
  const problem = { code, message: expect.stringContaining(message) };
  expect(parseLevel(changed(change)).error).toMatchObject(problem);
  expect(inspectLevel(changed(change)).problems).toMatchObject([problem]);
});

test('a straight jump passes through nothing, and a button may have 4,096 settings', () => {
  const line = (junctions, relays = []) =>
    parseLevel({
      format: 2,
      rods: [{ id: 'r', stop: [40, 0], tip: [44, 0] }],
      buttons: [{ id: 'A', at: [0, 0] }],
      junctions: Array.from({ length: junctions }, (_, index) => ({
        id: `j${index}`,
        at: [8 + 3 * index, 0],
        arms: ['left', 'right'],
      })),
      relays,
      wires: [{ button: 'A', rod: 'r', via: [[4, 0], [36, 0]] }],
    }).error?.code;
  expect([line(6), line(7), line(1, [{ id: 'w', at: [4, 0], receivers: [[36, 0]] }])])
    .toEqual([undefined, 'past-limit', 'no-wire']);
});

test('every problem is found in one go, with none that only follows from another', () => {
  const file = changed((file) => {
    file.rods.unshift({ id: 'r0', stop: [0], tip: [1, 'x'] });
    file.wires.push({ button: 'A', rod: 'r0' }, { button: 'Z', rod: 'r1' });
    file.rods[1].arcs = [];
    file.buttons.push({ id: '<b>', at: [30, 30] });
  });
  const inspection = inspectLevel(file);
  expect(inspection.problems.map(({ code, path, at }) => [code, path.join('.'), at])).toEqual([
    ['wrong-shape', 'rods.0.stop', undefined],
    ['wrong-shape', 'rods.0.tip.1', undefined],
    ['unknown-id', 'wires.3.button', [2, 2]],
    ['no-wire', 'buttons.1', [30, 30]],
    ['rods-touch', 'rods.2', [14, 2]],
  ]);
  const svg = drawInspectionSvg(inspection);
  expect(svg.match(/<g><title>/g)).toHaveLength(3);
  expect(svg).not.toMatch(/<b>|NaN/);
});

test('an inspection starts with what parseLevel says, and can always be drawn', () => {
  const places = (
    value,
    path = [],
  ) => [
    path,
    ...typeof value === 'object'
      ? Object.keys(value).flatMap((key) => places(value[key], [...path, key]))
      : [],
  ];
  const edits = fc.tuple(
    fc.constantFrom(...places(sample).slice(1)),
    fc.oneof(fc.nat(20), fc.jsonValue({ maxDepth: 1 })),
  );
  fc.assert(
    fc.property(edits, ([path, value]) => {
      const file = changed((file) =>
        path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = value
      );
      const [parsed, inspection] = [parseLevel(file), inspectLevel(file)];
      if (parsed.ok) {
        expect(inspection).toEqual({
          problems: [],
          hasMore: false,
          unknownKeys: [],
          draft: parsed.value,
        });
      } else expect(inspection.problems[0]).toMatchObject(parsed.error);
      expect(drawInspectionSvg(inspection)).not.toMatch(/NaN|Infinity/);
    }),
    { numRuns: 1000 },
  );
});
