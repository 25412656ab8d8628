import fc from 'fast-check';
import { expect, test } from 'vitest';
import { circuitLevel } from '../campaign.js';
import * as edits from '../editing.js';
import { findWarnings, inspectLevel, solve, startPlay, toLevelFile } from '../index.js';
import { modelOf } from '../level/model.js';

const { addArc, addButton, addDisconnector, addJunction, addRelay, addRod, addWire } = edits;
const { EMPTY_LEVEL, movePart, partAt, removePart, turnPart } = edits;

const after = (level, ...steps) =>
  steps.reduce((now, [edit, ...points]) => edit(now, ...points), level);
const flawsOf = (level) => {
  const { problems } = inspectLevel(level);
  return (problems.length > 0 ? problems : findWarnings(level)).map(({ message }) => message);
};
const switchesOnWires = (level) =>
  modelOf(level).wires.map(({ gates }) => gates.map((gate) => gate.switch));

const hooked = after(
  EMPTY_LEVEL,
  [addRod, [6, 4], [20, 5]],
  [addRod, [16, 12], [16, 4]],
  [addArc, [16, 4]],
  [addButton, [2, 24]],
  [addWire, [2, 24], [10, 4]],
  [addDisconnector, [2, 10]],
  [addJunction, [2, 16]],
  [addWire, [2, 16], [16, 8]],
);

test('a wire can be drawn from its rod', () => {
  const parts = after(EMPTY_LEVEL, [addRod, [4, 0], [10, 0]], [addButton, [0, 6]]);
  expect(addWire(parts, [8, 0], [0, 6]).wires).toEqual([{ button: 'A', rod: 'r1', via: [[0, 0]] }]);
  expect(addWire(parts, [8, 0], [6, 0])).toBe(parts);
});

test('parts fit what is under them, and a wire branches from a junction by a free side', () => {
  expect(hooked).toMatchObject({
    format: 2,
    rods: [{ id: 'r1', tip: [20, 4], arcs: [{ at: [16, 4], bulge: 'up' }] }, { id: 'r2' }],
    disconnectors: [{ id: 'd1', line: 'vertical' }],
    wires: [{ button: 'A', via: [[2, 4]] }, { button: 'A', via: [[2, 16], [16, 16]] }],
  });
  expect([flawsOf(hooked), solve(startPlay(hooked)).kind]).toEqual([[], 'solved']);
});

test.each([
  ['a button', [2, 24], [10, 22]],
  ['a junction', [2, 16], [6, 18]],
  ['a disconnector', [2, 10], [2, 8]],
  ['a stop', [6, 4], [10, 7]],
  ['a rod', [16, 8], [24, 10]],
  ['a stretch of wire', [10, 16], [10, 14]],
])('%s is moved, and each wire keeps its switches', (_, from, to) => {
  const moved = movePart(hooked, from, to);
  expect(moved).not.toEqual(hooked);
  expect(inspectLevel(moved).problems).toEqual([]);
  expect(switchesOnWires(moved)).toEqual(switchesOnWires(hooked));
});

test('a relay makes the wires under it jump, gains receivers, and leaves plain wires when it goes', () => {
  const relayed = after(
    hooked,
    [addRelay, [10, 16], [22, 16]],
    [addRod, [30, 4], [30, -4]],
    [addRelay, [10, 16], [30, 10]],
    [addWire, [30, 10], [30, 0]],
    [movePart, [10, 16], [8, 20]],
  );
  expect(flawsOf(relayed)).toEqual([]);
  expect(modelOf(relayed).wires.map(({ sections }) => sections.length)).toEqual([1, 2, 2]);
  expect(removePart(relayed, [30, 10]).relays[0].receivers).toEqual([[22, 16]]);
  const plain = removePart(relayed, [8, 20]);
  expect([plain.relays, inspectLevel(plain).problems]).toEqual([[], []]);
});

test('a part takes its wires with it, and the last junction takes format 2', () => {
  expect(removePart(hooked, [16, 8]).wires).toEqual([hooked.wires[0]]);
  expect(removePart(hooked, [10, 16]).wires).toEqual([hooked.wires[0]]);
  expect(removePart(hooked, [2, 23]).wires).toEqual([]);
  expect(toLevelFile(removePart(hooked, [2, 16])).format).toBe(1);
});

test('a tip is taken before the arc that it rests in, which has its crest', () => {
  expect([[16, 4], [16, 3], [0, 0]].map((at) => partAt(hooked, at)?.kind)).toEqual([
    'tip',
    'arc',
    undefined,
  ]);
  expect(turnPart(hooked, [16, 3]).rods[0].arcs[0].bulge).toBe('down');
  expect(turnPart(hooked, [10, 4]).rods[0].stop).toEqual([20, 4]);
});

test('no edit changes its argument, or leaves a malformed level or a crooked wire', () => {
  const point = fc.tuple(fc.nat(13), fc.nat(13)).map((pair) => pair.map((half) => 2 * half));
  const edit = fc.constantFrom(
    addArc,
    addButton,
    addDisconnector,
    addJunction,
    addRelay,
    addRod,
    addWire,
    movePart,
    movePart,
    removePart,
    turnPart,
  );
  const steps = fc.noBias(fc.array(fc.tuple(edit, point, point), { maxLength: 25, size: 'max' }));
  fc.assert(fc.property(fc.integer({ min: 15, max: 30 }), steps, (number, steps) => {
    steps.reduce((level, step) => {
      const before = structuredClone(level);
      const next = after(level, step);
      expect(level).toEqual(before);
      const broken = ['wrong-shape', 'repeated-id', 'unknown-id', 'diagonal'];
      expect(inspectLevel(next).problems.filter(({ code }) => broken.includes(code))).toEqual([]);
      return next;
    }, circuitLevel(number));
  }));
});
