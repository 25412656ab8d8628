import fc from 'fast-check';
import { expect, test } from 'vitest';
import { campaignLevel } from '../campaign.js';
import { routeWire } from '../editing.js';
import { findWarnings, parseLevel, SlideError } from '../index.js';

const rod = (id, stop, tip) => ({ id, stop, tip, arcs: [] });
const draftWith = (at, ...rods) => ({
  rods: [rod('r', [0, 0], [5, 0]), ...rods],
  buttons: [{ id: 'A', at }],
});

/** Every whole point of a path of horizontal and vertical pieces. */
const pointsOn = (corners) =>
  corners.slice(1).flatMap(([x, y], index) => {
    const [dx, dy] = [corners[index][0] - x, corners[index][1] - y];
    const length = Math.abs(dx + dy);
    return Array.from(
      { length: length + 1 },
      (_, step) => [x + step * Math.sign(dx), y + step * Math.sign(dy)],
    );
  });

test.each([
  [[-9, 0], []],
  [[-1, 0], []],
  [[-9, 7], [[-9, 0]]],
  [[-100_000, 100_000], [[-100_000, 0]]],
])('from %j the corners are %j', (at, via) => {
  expect(routeWire(draftWith(at), 'A', 'r')).toEqual(via);
});

test('a wire goes round a long rod', () => {
  const via = routeWire(draftWith([-9, 0], rod('wall', [-5, -900], [-5, 100_000])), 'A', 'r');
  expect(Math.min(...via.map(([, y]) => y))).toBeLessThan(-900);
});

test('a stop that is blocked from behind is reached from the side', () => {
  expect(routeWire(draftWith([0, 9], rod('wall', [-1, -3], [-1, 3])), 'A', 'r')).toEqual([]);
});

test('a button that is walled in has no route, and an unknown id is a misuse', () => {
  const corners = [[20, 20], [30, 20], [30, 30], [20, 30]];
  const walls = corners.map((corner, index) => rod(`w${index}`, corner, corners[(index + 1) % 4]));
  expect(routeWire(draftWith([25, 25], ...walls), 'A', 'r')).toBeUndefined();
  expect(() => routeWire(draftWith([25, 25]), 'r', 'A')).toThrow(SlideError);
});

test('a new wire in a campaign level touches no part, and leaves it valid with no warning', () => {
  fc.assert(fc.property(fc.integer({ min: 1, max: 50 }), fc.nat(), (number, choice) => {
    const level = campaignLevel(number);
    const target = level.rods[choice % level.rods.length];
    const button = { id: 'new', at: [-5, choice % 40] };
    const draft = { ...level, buttons: [...level.buttons, button] };
    const via = routeWire(draft, 'new', target.id);
    // A few stops lie in pockets that rods and disconnectors close.
    fc.pre(via !== undefined);
    const wires = [...level.wires, { button: 'new', rod: target.id, via }];
    expect(findWarnings(parseLevel({ ...draft, wires }).value)).toEqual([]);

    const onRods = new Set(
      level.rods.flatMap(({ stop, tip }) => pointsOn([stop, tip]).map(String)),
    );
    const path = pointsOn([button.at, ...via, target.stop]);
    expect(path.map(String).filter((point) => onRods.has(point))).toEqual([String(target.stop)]);
    for (const { at } of [...level.buttons, ...level.disconnectors]) {
      expect(Math.min(...path.map(([x, y]) => Math.hypot(x - at[0], y - at[1])))).toBeGreaterThan(
        1,
      );
    }
  }));
});
