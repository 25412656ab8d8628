import fc from 'fast-check';
import { expect, test } from 'vitest';
import passingArcs from '../../fixtures/passing-arcs.json';
import { fileOf, rodPairs } from '../../test/levels.js';
import { gapBetween, samplesOf, SPACING } from '../../test/sampling.js';
import { campaignLevel } from '../campaign.js';
import { parseLevel, playScript as playToEnd } from '../index.js';

const playScript = (level, script) => playToEnd(level, script).play;
const clicks = (times) => Object.entries(times).map(([click, at]) => ({ at, click }));

test('rods are said to touch at rest exactly when their samples do', () => {
  fc.assert(
    fc.property(rodPairs, (pair) => {
      const gap = gapBetween(...pair.map((rod) => samplesOf(rod, 0)));
      // On whole coordinates the nearest gaps to 0.25 are 0.236 and 0.414.
      expect(parseLevel(fileOf(pair)).error?.code).toBe(gap <= 0.25 ? 'rods-touch' : undefined);
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['one moves', fc.constant(Infinity)],
  ['both move', fc.nat(300).map((milliseconds) => milliseconds / 1000)],
])('contact times agree with dense sampling when %s', (_, delays) => {
  const cases = fc.tuple(rodPairs, delays).filter(([pair]) => {
    const sweep = (rod) =>
      [0, 1, 2, 3, 4, 5, 6].flatMap((slid) =>
        samplesOf(rod, slid).filter((_, index) => index % 12 === 0)
      );
    return parseLevel(fileOf(pair)).ok && gapBetween(...pair.map(sweep)) < 0.5;
  });
  const seen = { collision: 0, other: 0 };
  fc.assert(
    fc.property(cases, ([pair, delay]) => {
      const script = clicks({ B0: 0, B1: delay }).filter(({ at }) => at < Infinity);
      const { status, time, contacts } = playScript(parseLevel(fileOf(pair)).value, script);
      const cloudsAt = (
        at,
      ) => [samplesOf(pair[0], 12 * at), samplesOf(pair[1], Math.max(0, 12 * (at - delay)))];
      for (let at = 0; at < time; at += 0.004) {
        expect(gapBetween(...cloudsAt(at))).toBeGreaterThan(0.25 - 1e-9);
      }

      seen[status === 'collision' ? status : 'other']++;
      if (status !== 'collision') return;
      expect(gapBetween(...cloudsAt(time))).toBeLessThan(0.25 + SPACING);
      for (const cloud of cloudsAt(time)) {
        expect(gapBetween(cloud, [contacts[0].point])).toBeCloseTo(0.125, 1);
      }
    }),
    { numRuns: 80 },
  );
  expect(Math.min(seen.collision, seen.other)).toBeGreaterThan(0);
});

test('arc meets arc at the time that their centres are 2.25 apart', () => {
  const { time, contacts } = playScript(parseLevel(passingArcs).value, clicks({ A: 0, B: 0 }));
  expect(time).toBeCloseTo((15 - Math.sqrt(2.25 ** 2 - 4)) / 24, 7);
  expect(contacts[0].point).toEqual([expect.closeTo(2.5, 6), expect.closeTo(1, 6)]);
});

test('a graze is told from a miss to within a microsecond', () => {
  // In level 1 the tip of r2 draws back as the end of r1's arc comes at it. Released d late, it
  // passes that end at a distance of (1 - 12d) / √2.
  const critical = (1 - 0.25 * Math.SQRT2) / 12;
  const late = (by) => playScript(campaignLevel(1), clicks({ A: 0, B: critical + by }));
  expect(late(-1e-7).status).toBe('cleared');
  const graze = (1 - 0.25 / Math.SQRT2) / 12;
  expect(late(0).status).toBe('collision');
  expect(Math.abs(late(0).time - graze)).toBeLessThan(1e-6);
  expect(late(1e-7).status).toBe('collision');
});

test('nothing tunnels on the longest rod', () => {
  const level = parseLevel({
    format: 1,
    rods: [
      {
        id: 'long',
        stop: [-99_990, 0],
        tip: [100_000, 0],
        arcs: [{ at: [99_999, 0], bulge: 'down' }],
      },
      { id: 'post', stop: [-99_000, 5], tip: [-99_000, 1] },
    ],
    buttons: [{ id: 'A', at: [-99_995, 0] }, { id: 'B', at: [-99_000, 9] }],
    wires: [{ button: 'A', rod: 'long' }, { button: 'B', rod: 'post' }],
  }).value;
  expect(playScript(level, clicks({ A: 0 })).time).toBeCloseTo((198_999 - 0.75) / 12, 7);
});

test('what has passed the stop hits nothing', () => {
  const sliding = { stop: [0, 0], tip: [4, 0], arcs: [{ at: [2, 0], bulge: 'down' }] };
  const wall = { stop: [-1, 3], tip: [-1, -3], arcs: [] };
  expect(playScript(parseLevel(fileOf([sliding, wall])).value, clicks({ B0: 0 })).status).toBe(
    'playing',
  );
});
