import fc from 'fast-check';
import { expect } from 'vitest';
import { VERDICTS } from '../src/index.js';
import { inRange } from './chases.js';

const PERCENTS = { lucky: [0, 10, 30, 40, 50, Infinity], normal: [0, 5, 20, 35, 40, Infinity] };

/** The rules of a route, written out again so that they owe nothing to the code under test. */
function step(player, from, setOff, monster) {
  const metres = 1000
    * Math.hypot(from.latitude - monster.latitude, from.longitude - monster.longitude);
  const arrival = setOff + Math.floor(10 * metres / player.speed + 0.5 + 1e-9);
  const late = arrival - 10 * (monster.appears + monster.exists);
  const percents = PERCENTS[player.id % 100 < 50 ? 'lucky' : 'normal'];
  const grade = percents.findIndex((percent) => 10 * late <= percent * monster.exists);
  return { arrival, caught: Math.max(arrival, 10 * monster.appears), grade };
}

/** The count and the finish of the best of all routes. */
export function bruteForce({ player, monsters, goal }) {
  let best = { count: 0, finish: 10 * player.noticed };
  const visit = (from, time, left) => {
    const count = monsters.length - left.length;
    if (count > best.count || (count === best.count && time < best.finish)) {
      best = { count, finish: time };
    }
    for (const [index, monster] of left.entries()) {
      const { caught, grade } = step(player, from, time, monster);
      if (grade <= VERDICTS.indexOf(goal)) visit(monster, caught, left.toSpliced(index, 1));
    }
  };
  visit(player, 10 * player.noticed, monsters);
  return { count: best.count, finish: best.finish / 10 };
}

/** Walks the route, checks each leg, and returns the stops and the finish that it must have. */
export function replay({ player, monsters, goal }, numbers) {
  expect(new Set(numbers).size).toBe(numbers.length);
  let [from, time] = [player, 10 * player.noticed];
  const route = numbers.map((number) => {
    const monster = monsters[number - 1];
    const { arrival, caught, grade } = step(player, from, time, monster);
    expect(grade).toBeLessThanOrEqual(VERDICTS.indexOf(goal));
    [from, time] = [monster, caught];
    const name = monster.name ?? null;
    return { number, name, arrival: arrival / 10, caught: caught / 10, verdict: VERDICTS[grade] };
  });
  return { route, finish: time / 10 };
}

/**
 * Lists that compete for the player's time. Many lie on one short line, where monsters share cells and
 * the rounding of legs makes short cuts.
 */
export const routeProblems = (minLength, maxLength) =>
  fc.record({
    rows: fc.constantFrom(1, 1, 3, 10),
    columns: fc.constantFrom(3, 4, 6, 10),
    start: fc.constantFrom(1, 1200),
    spread: fc.constantFrom(0, 3, 10).map((minutes) => minutes * maxLength),
  }).chain(({ rows, columns, start, spread }) => {
    const cell = {
      latitude: fc.integer({ min: 1, max: rows }),
      longitude: fc.integer({ min: 1, max: columns }),
    };
    const minute = (span) => fc.integer({ min: start, max: Math.min(1440, start + span) });
    const monster = fc.record({ ...cell, appears: minute(spread), exists: inRange('exists') });
    return fc.noBias(fc.record({
      player: fc.record({
        ...cell,
        id: inRange('id'),
        noticed: minute(10),
        speed: fc.oneof(inRange('speed'), fc.integer({ min: 150, max: 200 })),
      }),
      monsters: fc.array(monster, { minLength, maxLength, size: 'max' }),
      goal: fc.constantFrom(...VERDICTS.slice(0, -1)),
    }));
  });
