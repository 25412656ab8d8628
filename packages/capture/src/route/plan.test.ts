import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { monsters as anyMonster } from '../../test/chases.js';
import { bruteForce, replay, routeProblems } from '../../test/routes.js';
import { planRoute, VERDICTS } from '../index.js';

const plan = ({ player, monsters, goal }, shouldStop?) =>
  planRoute(player, monsters, { goal, shouldStop });
const scoreOf = ({ route, finish }) => ({ count: route.length, finish });
const numbersOf = ({ route }) => route.map(({ number }) => number);
const PLAYER = { id: 11119999, noticed: 100, latitude: 1, longitude: 1, speed: 90 };

test('it equals brute force on small lists, whatever the goal', () => {
  fc.assert(fc.property(routeProblems(0, 7), fc.constantFrom(...VERDICTS), (given, goal) => {
    const best = bruteForce({ ...given, goal });
    const planned = plan({ ...given, goal });
    expect(scoreOf(planned)).toEqual(best);
    expect(planned).toMatchObject({ optimal: true, bound: best.count });
  }));
});

test('every route replays as legal, however soon it is stopped', () => {
  const goals = fc.constantFrom(...VERDICTS);
  fc.assert(fc.property(routeProblems(0, 60), goals, fc.nat(8), (given, goal, polls) => {
    const planned = plan({ ...given, goal }, () => polls-- <= 0);
    expect(planned).toMatchObject(replay({ ...given, goal }, numbersOf(planned)));
    expect(planned.bound).toBeGreaterThanOrEqual(planned.route.length);
  }));
});

describe('the count', () => {
  const holds = (arbitrary, easier) =>
    fc.assert(fc.property(routeProblems(0, 12), arbitrary, (given, change) => {
      const [before, after] = [given, { ...given, ...easier(given, change) }].map((each) =>
        plan(each)
      );
      expect(after.route.length).toBeGreaterThanOrEqual(before.route.length);
    }));

  test('never falls for a faster player', () => {
    holds(fc.nat(50), ({ player }, more) => ({
      player: { ...player, speed: Math.min(200, player.speed + more) },
    }));
  });

  test('never falls for a laxer goal', () => {
    holds(fc.nat(4), ({ goal }, more) => ({
      goal: VERDICTS[Math.min(5, VERDICTS.indexOf(goal) + 1 + more)],
    }));
  });

  test('never falls with one more monster', () => {
    holds(anyMonster, ({ monsters, player }, extra) => ({
      monsters: [...monsters, { ...extra, appears: player.noticed }],
    }));
  });
});

test('the order of the rows changes neither the count nor the finish', () => {
  const shuffled = routeProblems(0, 40).chain((given) =>
    fc.shuffledSubarray(given.monsters, { minLength: given.monsters.length })
      .map((monsters) => [given, { ...given, monsters }])
  );
  fc.assert(
    fc.property(shuffled, (pair) => {
      const [one, other] = pair.map((given) => {
        let polls = 10;
        return scoreOf(plan(given, () => polls-- <= 0));
      });
      expect(other).toEqual(one);
    }),
    { numRuns: 60 },
  );
});

test('a monster is left for later if a stop there saves a tenth', () => {
  // At this speed 1 km takes 11.1 minutes and 5 km 55.6, so 1 km and then 4 is the quicker way.
  const at = (longitude, appears, exists) => ({ latitude: 1, longitude, appears, exists });
  const monsters = [at(2, 100, 30), at(2, 100, 59), at(1, 100, 12), at(6, 150, 20)];
  const player = { ...PLAYER, longitude: 2 };
  const given = { player, monsters, goal: 'definitely' };
  expect(scoreOf(plan(given))).toEqual({ count: 4, finish: 166.6 });
  const later = Array.from({ length: 20 }, () => at(6, 150, 20));
  expect(scoreOf(plan({ ...given, monsters: [...monsters, ...later] }))).toEqual({
    count: 24,
    finish: 166.6,
  });
});

test('200 monsters spread over a day get a proven route', () => {
  const monsters = fc.sample(fc.noBias(anyMonster), 200);
  const given = { player: { ...PLAYER, noticed: 1, speed: 200 }, monsters, goal: 'definitely' };
  const planned = plan(given);
  expect(planned).toMatchObject({ ...replay(given, numbersOf(planned)), optimal: true });
});

test('an empty route finishes at the start', () => {
  const gone = { latitude: 9, longitude: 9, appears: 1, exists: 10 };
  expect(planRoute(PLAYER, [gone])).toEqual({ route: [], finish: 100, optimal: true, bound: 0 });
});

test('bad arguments are named', () => {
  const monster = { latitude: 0, longitude: 9, appears: 1, exists: 10 };
  expect(() => planRoute(PLAYER, [monster])).toThrow('monsters[0].latitude');
  expect(() => planRoute({ ...PLAYER, speed: 5 }, [])).toThrow('player.speed');
  expect(() => planRoute(PLAYER, [], { goal: 'maybe' })).toThrow('goal');
});
