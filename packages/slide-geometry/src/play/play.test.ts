import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import passingArcs from '../../fixtures/passing-arcs.json';
import { playAtRest, scriptedLevels } from '../../test/levels.js';
import { campaignLevel } from '../campaign.js';
import {
  advance,
  click,
  outcomeOf,
  parseLevel,
  playScript,
  settle,
  shapesOf,
  SlideError,
  startPlay,
} from '../index.js';

const outcome = (level, script) => outcomeOf(playScript(level, script).play);
const clicks = (text) =>
  text.split(' ').map((word) => word.split('@')).map(([click, at]) => ({ at: Number(at), click }));
const arcs = parseLevel(passingArcs).value;

test.each([
  [1, 'A@0', 'collision', 0.0625, ['r1,r2']],
  [1, 'A@0 B@0.05', 'cleared', 1.4167, []],
  [1, 'B@0.06 A@0', 'collision', 0.0627, ['r1,r2']],
  [1, 'A@0 B@0.0625', 'collision', 0.0625, ['r1,r2']],
  [1, 'B@1 B@1.1 B@9', 'unfinished', 1.6667, []],
  [2, 'B@0', 'collision', 0.0625, ['r1,r2', 'r2,r4']],
  [4, 'B@0', 'unfinished', 0, []],
  [4, 'B@0 d1@0', 'unfinished', 0, []],
  [4, 'd1@0 B@0 d1@0', 'unfinished', 0.5, []],
  ['arcs', 'A@0', 'unfinished', 1, []],
  ['arcs', 'B@0', 'unfinished', 1, []],
  ['arcs', 'A@0 B@0', 'collision', 0.582, ['r1,r2']],
])('level %s with %s is %s', (level, script, kind, time, pairs) => {
  const result = outcome(level === 'arcs' ? arcs : campaignLevel(level), clicks(script));
  expect({ ...result, pairs: result.pairs.map(String) }).toEqual({
    outcome: kind,
    time: expect.closeTo(time, 3),
    pairs,
  });
});

// Read off the pictures: for each button, the buttons whose rods rest in the arcs of its rod.
describe.each([
  [1, { A: 'B', B: '' }],
  [2, { A: '', B: 'AD', C: '', D: 'C' }],
  [3, { A: 'B', B: 'C', C: '' }],
  [4, { A: 'B', B: '' }],
  [5, { A: 'B', B: 'C', C: '', D: 'A' }],
])('level %i', (number, blockers) => {
  const orders = (ids) =>
    ids.length === 0
      ? [[]]
      : ids.flatMap((id) =>
        orders(ids.filter((other) => other !== id)).map((rest) => [id, ...rest])
      );
  const level = campaignLevel(number);
  const rodOf = (button) => level.wires.find((wire) => wire.button === button).rod;

  test.each(orders(Object.keys(blockers)).map((order) => order.join('')))(
    'in the order %s',
    (order) => {
      let play = startPlay(level);
      for (const [index, button] of [...order].entries()) {
        let step = click(play, button);
        while (step.events[0].kind === 'cut-off') {
          step = click(click(step.play, step.events[0].disconnector).play, button);
        }
        play = settle(step.play).play;
        const inTheWay = [...blockers[button]].filter((other) => order.indexOf(other) > index);
        expect(play.contacts.map(({ rods }) => rods)).toEqual(
          inTheWay.map((other) => [button, other].map(rodOf).sort()),
        );
        if (inTheWay.length > 0) return;
      }
      expect(play.status).toBe('cleared');
    },
  );
});

test('events tell the story in order', () => {
  const { events } = playScript(campaignLevel(4), clicks('B@0 d1@1 B@1 d1@1.2 A@2 A@9'));
  expect(events.map((event) => Object.values(event).join(' '))).toEqual([
    'cut-off 0 B r2 d1',
    'turned 1 d1 horizontal',
    'released 1 B r2',
    'turned 1.2 d1 vertical',
    'rod-gone 1.5 r2',
    'released 2 A r1',
    'rod-gone 3 r1',
    'cleared 3',
  ]);
});

test('a rod shortens, its bar grows, and its arc keeps its size until the stop cuts it', () => {
  const at = (time) => shapesOf(playScript(campaignLevel(1), clicks('B@0 A@1'), time).play);
  const { rods, wires, buttons } = at(1.5);
  expect(rods).toEqual([{
    id: 'r1',
    isSliding: true,
    bar: [[2, 1.2], [2, 2.8]],
    strokes: [
      { kind: 'segment', from: [2, 2], to: [7, 2] },
      { kind: 'arc', from: [7, 2], to: [9, 2], centre: [8, 2], isClockwise: true },
      { kind: 'segment', from: [9, 2], to: [13, 2] },
    ],
  }]);
  expect([wires.map(({ isLive }) => isLive), buttons.map(({ id }) => id)]).toEqual([
    [true, false],
    ['A'],
  ]);
  expect(at(2).rods[0].strokes[0]).toMatchObject({ kind: 'arc', from: [2, 1], to: [3, 2] });
});

test('a disconnector with no live wire is faint, and does not turn', () => {
  const play = playAtRest(campaignLevel(5), 'C d1 B d1 d2 A'.split(' '));
  expect(shapesOf(play).disconnectors.map(({ isLive }) => isLive)).toEqual([false, true]);
  expect(click(play, 'd1')).toEqual({ play, events: [] });
});

test('an unknown id, an outcome in mid-slide or a step back in time is a misuse', () => {
  const { play } = advance(startPlay(campaignLevel(1)), 1);
  expect(() => click(play, 'r1')).toThrow(SlideError);
  expect(() => outcomeOf(click(play, 'B').play)).toThrow(SlideError);
  expect(() => advance(play, 0.5)).toThrow(SlideError);
});

describe('the outcome is not changed by', () => {
  const sameAfter = (extra, change) =>
    fc.assert(fc.property(scriptedLevels, extra, ({ level, script }, value) => {
      const expected = outcome(level, script);
      const changed = outcome(parseLevel(change(level, value)).value, script);
      expect(changed).toEqual({ ...expected, time: expect.closeTo(expected.time, 6) });
    }));

  const mapPoints = (level, map, names = {}) =>
    JSON.parse(
      JSON.stringify(level),
      (_, value) => typeof value[0] === 'number' ? map(value) : names[String(value)] ?? value,
    );
  const offset = fc.integer({ min: -99_000, max: 99_000 });

  test('translating', () =>
    sameAfter(
      fc.tuple(offset, offset),
      (level, [right, down]) => mapPoints(level, ([x, y]) => [x + right, y + down]),
    ));

  test('rotating', () => {
    const names = {
      up: 'right',
      right: 'down',
      down: 'left',
      left: 'up',
      horizontal: 'vertical',
      vertical: 'horizontal',
    };
    const turn = (level, times) =>
      times === 0 ? level : turn(mapPoints(level, ([x, y]) => [-y, x], names), times - 1);
    sameAfter(fc.integer({ min: 1, max: 3 }), turn);
  });

  test('mirroring', () =>
    sameAfter(
      fc.constant(0),
      (level) => mapPoints(level, ([x, y]) => [-x, y], { left: 'right', right: 'left' }),
    ));

  test('the order of parts', () =>
    sameAfter(fc.nat(), (level, by) => {
      const mixed = (parts) =>
        parts.map((_, index) => parts[(by + parts.length - index) % parts.length]);
      const rods = mixed(level.rods).map((rod) => ({ ...rod, arcs: mixed(rod.arcs) }));
      return {
        format: 1,
        rods,
        buttons: mixed(level.buttons),
        disconnectors: mixed(level.disconnectors),
        wires: mixed(level.wires),
      };
    }));

  test('the steps by which time advances, or saving the play as JSON', () => {
    fc.assert(
      fc.property(
        scriptedLevels,
        fc.integer({ min: 1, max: 200 }),
        ({ level, script }, milliseconds) => {
          let play = startPlay(level);
          for (const { at, click: id } of script.toSorted((a, b) => a.at - b.at)) {
            while (play.status === 'playing' && play.time < at) {
              play = advance(play, Math.min(at, play.time + milliseconds / 1000)).play;
            }
            play = JSON.parse(JSON.stringify(click(play, id).play));
          }
          expect(outcomeOf(settle(play).play)).toEqual(outcome(level, script));
        },
      ),
    );
  });
});
