import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { badness, chases, example, inRange, withPlayer } from '../test/chases.js';
import { assess, CaptureError, report, VERDICTS } from './index.js';

test('exactly 10% late is within the band, which floating point would miss', () => {
  expect(assess(example)).toEqual({
    list: 'lucky',
    distance: 1000,
    arrival: 1313.2,
    disappearance: 1312,
    lateness: 0.1,
    verdict: 'highly likely',
  });
});

describe.each([
  ['lucky', 12_345_600, [0, 10, 30, 40, 50]],
  ['normal', 12_345_650, [0, 5, 20, 35, 40]],
])('the bands of the %s list', (_, id, edges) => {
  // At these speeds a kilometre takes 5.0, 5.1, ... 5.9 minutes.
  const SPEEDS = [200, 196, 192, 189, 185, 182, 179, 175, 172, 169];
  const arrivingAt = (tenths, exists) => {
    const noticed = Math.floor(tenths / 10) - 5;
    const player = { ...example.player, id, noticed, speed: SPEEDS[tenths % 10] };
    const { arrival, verdict } = assess({ monster: { ...example.monster, exists }, player });
    expect(arrival).toBe(tenths / 10);
    return verdict;
  };

  test.each(edges.map((percent, band) => [percent, band]))(
    '%i%%, and a tenth to either side',
    (percent, band) => {
      for (let exists = 10; exists <= 59; exists++) {
        const edge = Math.floor((1300 + exists) * 10 + percent * exists / 10);
        expect([edge - 1, edge, edge + 1].map((tenths) => arrivingAt(tenths, exists))).toEqual([
          VERDICTS[band],
          VERDICTS[band],
          VERDICTS[band + 1],
        ]);
      }
    },
  );
});

test.each([[0, 'lucky'], [49, 'lucky'], [50, 'normal'], [99, 'normal']])(
  'an ID ending in %i is on the %s list',
  (ending, list) => {
    expect(assess(withPlayer(example, { id: 87_654_300 + ending })).list).toBe(list);
  },
);

test('at distance 0 the player arrives on noticing', () => {
  expect(report(withPlayer(example, { longitude: 5 }))).toContain(
    'is 0.0 m away from the monster,\nand will arrive at time 1308.0.',
  );
});

test('times do not wrap at 1440', () => {
  const monster = { ...example.monster, appears: 1440 };
  expect(assess({ monster, player: { ...example.player, noticed: 1440, speed: 100 } }))
    .toMatchObject({
      arrival: 1450,
      disappearance: 1452,
      verdict: 'definitely',
    });
});

test('every distance and walking time is rounded half up, checked in whole numbers', () => {
  // t is x / n rounded half up exactly when (2t - 1)n <= 2x < (2t + 1)n.
  const isRounded = (tenths, divisor, squareKilometres) => {
    const doubledSquare = 400_000_000n * BigInt(squareKilometres);
    const square = (edge) => BigInt(Math.max(0, edge) * divisor) ** 2n;
    return square(2 * tenths - 1) <= doubledSquare && doubledSquare < square(2 * tenths + 1);
  };
  const monster = { latitude: 1, longitude: 1, appears: 1, exists: 10 };
  const wrong = [];
  for (let cell = 0; cell < 100; cell++) {
    const [north, east] = [cell % 10, Math.floor(cell / 10)];
    for (let speed = 10; speed <= 200; speed++) {
      const player = {
        id: 10_000_000,
        noticed: 1,
        latitude: north + 1,
        longitude: east + 1,
        speed,
      };
      const { distance, arrival } = assess({ monster, player });
      const squared = north * north + east * east;
      const isRight = isRounded(Math.round(distance * 10), 1, squared)
        && isRounded(Math.round(arrival * 10) - 10, speed, squared);
      if (!isRight) wrong.push(player);
    }
  }
  expect(wrong).toEqual([]);
});

test('the report says what the assessment does, in the fixed words', () => {
  fc.assert(fc.property(chases, (chase) => {
    const { list, distance, arrival, disappearance, verdict } = assess(chase);
    const wording = new RegExp(
      [
        /^Player (\d{8}) who is on the (\w+) list,/,
        /noticed the monster at time (\d+),/,
        /is (\d+\.\d) m away from the monster,/,
        /and will arrive at time (\d+\.\d)\./,
        /The monster's disappear time is about (\d+)\./,
        /So the player will capture this monster with ([a-z ]+) possibility\.$/,
      ].map(({ source }) => source).join('\n'),
    );
    const said = wording.exec(report(chase)).slice(1).map((text) =>
      /^\d/.test(text) ? Number(text) : text
    );
    const { id, noticed } = chase.player;
    expect(said).toEqual([id, list, noticed, distance, arrival, disappearance, verdict]);
  }));
});

describe('never worse', () => {
  const neverWorse = (improve) =>
    fc.assert(
      fc.property(chases, inRange('speed'), (chase, speed) => {
        const better = assess(withPlayer(chase, improve(chase, speed)));
        expect(badness(better.verdict)).toBeLessThanOrEqual(badness(assess(chase).verdict));
      }),
      { numRuns: 1000 },
    );

  test('faster', () =>
    neverWorse(({ player }, speed) => ({ speed: Math.max(player.speed, speed) })));

  test('nearer', () =>
    neverWorse(({ monster, player }) => ({
      latitude: player.latitude + Math.sign(monster.latitude - player.latitude),
    })));

  test('earlier', () =>
    neverWorse(({ monster, player }) => ({
      noticed: Math.max(monster.appears, player.noticed - 1),
    })));

  test('lucky', () => neverWorse(({ player }) => ({ id: player.id - player.id % 100 })));
});

test.each([{ speed: 0 }, { latitude: 2.5 }, { id: 1 }, { noticed: 1299 }, { speed: NaN }])(
  'a player with %o is a misuse',
  (change) => {
    expect(() => assess(withPlayer(example, change))).toThrow(CaptureError);
  },
);
