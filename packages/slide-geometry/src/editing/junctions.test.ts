import fc from 'fast-check';
import { expect, test } from 'vitest';
import { circuitLevel, CIRCUITS_LENGTH } from '../campaign.js';
import {
  addButton,
  addJunction,
  addRelay,
  addRod,
  addWire,
  EMPTY_LEVEL,
  movePart,
  removePart,
  turnPart,
} from '../editing.js';
import {
  findCutOffRods,
  findWarnings,
  inspectLevel,
  parseLevel,
  shapesOf,
  solve,
  startPlay,
} from '../index.js';

const after = (level, ...steps) =>
  steps.reduce((now, [edit, ...points]) => edit(now, ...points), level);
const pairs = (wires) => [...new Set(wires.map(({ button, rod }) => `${button} ${rod}`))].sort();
const pulls = (level) => pairs(shapesOf(startPlay(level)).wires.filter(({ conducts }) => conducts));
const flawsOf = (level) => [...inspectLevel(level).problems, ...findWarnings(level)];

const straight = after(
  EMPTY_LEVEL,
  [addRod, [20, 10], [26, 10]],
  [addButton, [0, 10]],
  [addWire, [0, 10], [22, 10]],
  [addRod, [10, 0], [10, -6]],
);
const crossing = after(straight, [addButton, [10, 20]], [addWire, [10, 20], [10, -2]]);
const elbow = after(crossing, [addJunction, [10, 10]], [addJunction, [10, 10]]);

test('on a crossing, an elbow passes what it points at', () => {
  const turns = [0, 1, 2, 3].map((count) =>
    after(elbow, ...Array(count).fill([turnPart, [10, 10]]))
  );
  expect(turns.map(pulls)).toEqual([[], ['B r1'], [], ['A r2']]);
  expect([flawsOf(elbow), solve(startPlay(elbow)).kind]).toEqual([[], 'solved']);
});

test('what is erased takes the ways that it made', () => {
  expect(removePart(elbow, [10, 10])).toEqual(crossing);
  for (const at of [[10, 20], [10, 16], [10, 4], [10, -2]]) {
    expect(removePart(elbow, at).wires).toEqual(straight.wires);
  }
});

test('a junction that is moved keeps its wires, and its ways', () => {
  const moved = after(elbow, [addJunction, [10, 10]], [movePart, [10, 10], [14, 14]]);
  expect([flawsOf(moved), pairs(moved.wires)]).toEqual([[], ['A r1', 'A r2', 'B r1', 'B r2']]);
  expect(removePart(moved, [14, 14]).wires).toHaveLength(2);
});

test('a signal runs back along a wire to its fork, but not back through a relay', () => {
  const forked = after(elbow, [addRod, [2, 30], [2, 36]], [addWire, [2, 10], [2, 32]]);
  expect(pairs(forked.wires)).toContain('B r3');
  expect(flawsOf(movePart(forked, [4, 10], [4, 6]))).toEqual([]);
  expect(pairs(addRelay(forked, [4, 10], [7, 10]).wires)).not.toContain('B r3');
});

test('a junction gains the arm that a branch needs, whichever comes first', () => {
  const steps = [[addJunction, [10, 10]], [addWire, [10, 10], [10, -2]]];
  for (const order of [steps, steps.toReversed()]) {
    expect(pulls(after(straight, ...order))).toEqual(['A r1', 'A r2']);
  }
});

test('a shape that was chosen stays, and the rod that it cuts off is named', () => {
  const tee = after(straight, [addJunction, [10, 10]], [addWire, [10, 10], [10, -2]]);
  const line = after(tee, [addJunction, [10, 10]], [movePart, [26, 10], [28, 10]]);
  expect([tee, line].map(findCutOffRods)).toEqual([[], [{ rod: 'r2', by: ['j1'] }]]);
});

test('a stored level keeps the wires that it lists, until it is edited', () => {
  const { value } = parseLevel({ ...elbow, wires: crossing.wires });
  expect(pairs(value.wires)).toEqual(['A r1', 'B r2']);
  expect(pairs(turnPart(value, [10, 10]).wires)).toEqual(pairs(elbow.wires));
});

test('of Circuits, only the level whose arm points back to a fork gains a wire when edited', () => {
  const listed = ({ wires }) => String(wires.map((wire) => JSON.stringify(wire)).sort());
  const changed = Array.from({ length: CIRCUITS_LENGTH }, (_, index) => circuitLevel(index + 1))
    .filter((level) =>
      level.junctions.some(({ at }) => listed(turnPart(level, at)) !== listed(level))
    );
  expect(changed.map(({ name }) => name)).toEqual(['Clockwork']);
});

test('in a grid of wires, a button pulls the rods that a walk along the arms reaches', () => {
  const STEPS = { up: [0, -4], right: [4, 0], down: [0, 4], left: [-4, 0] };
  const BACK = { up: 'down', right: 'left', down: 'up', left: 'right' };
  const lines = [4, 8, 12].flatMap((
    at,
  ) => [[[0, at], [16, at], [20, at]], [[at, 0], [at, 16], [at, 20]]]);
  const grid = after(
    EMPTY_LEVEL,
    ...lines.flatMap((
      [start, stop, tip],
    ) => [[addRod, stop, tip], [addButton, start], [addWire, start, tip]]),
  );
  const walk = (level, from, side, seen) => {
    const at = from.map((value, axis) => value + STEPS[side][axis]);
    const here = (point) => String(point) === String(at);
    const rod = level.rods.find(({ stop }) => here(stop));
    if (rod) return [rod.id];
    if (at.includes(0) || seen.has(`${at} ${side}`)) return [];
    seen.add(`${at} ${side}`);
    const arms = level.junctions.find((junction) => here(junction.at))?.arms ?? [side, BACK[side]];
    if (!arms.includes(BACK[side])) return [];
    return arms.filter((arm) => arm !== BACK[side]).flatMap((arm) => walk(level, at, arm, seen));
  };
  const points = [4, 8, 12].flatMap((x) => [4, 8, 12].map((y) => [x, y]));
  const edit = fc.constantFrom(addJunction, addJunction, turnPart, turnPart, removePart);
  const steps = fc.array(fc.tuple(edit, fc.nat(5)), { maxLength: 16, size: 'max' });
  const places = fc.shuffledSubarray(points, { minLength: 6, maxLength: 6 });
  fc.assert(fc.property(places, steps, (places, steps) => {
    const level = steps.reduce((level, [edit, place]) => {
      const isThere = level.junctions.some(({ at }) => String(at) === String(places[place]));
      return (isThere ? edit : addJunction)(level, places[place]);
    }, grid);
    const reached = level.buttons.flatMap(({ id, at }) =>
      walk(level, at, at[0] === 0 ? 'right' : 'down', new Set()).map((rod) => ({ button: id, rod }))
    );
    expect([flawsOf(level), pulls(level)]).toEqual([[], pairs(reached)]);
  }));
});
