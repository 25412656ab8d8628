import fc from 'fast-check';
import { expect, test } from 'vitest';
import { samplesOfCurve, SPACING } from '../../test/sampling.js';
import { closestApproach } from './curve.js';

const UNITS = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const apart = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

// Whole coordinates make shared centres, tangents and ends that meet.
const coordinate = fc.oneof(fc.nat(2), fc.nat(250).map((hundredths) => hundredths / 100));
const point = fc.tuple(coordinate, coordinate);

const segments = fc.tuple(point, fc.constantFrom(...UNITS), coordinate).map((
  [from, axis, length],
) => ({ kind: 'segment', from, to: from.map((start, index) => start + length * axis[index]) }));

const arcs = fc
  .tuple(point, fc.nat(3), fc.constantFrom(1, 3), fc.oneof(fc.constant(12), fc.nat(12)))
  .map(([centre, way, turn, twelfths]) => {
    const [axis, side] = [UNITS[way], UNITS[(way + turn) % 4]];
    const at = (angle) =>
      centre.map((middle, index) =>
        middle + Math.cos(angle) * axis[index] + Math.sin(angle) * side[index]
      );
    return { kind: 'arc', from: at(Math.PI * twelfths / 12), to: at(0), centre, axis, side };
  });

test.each([
  ['two segments', segments, segments],
  ['a segment and an arc', segments, arcs],
  ['two arcs', arcs, arcs],
])('no samples of %s are nearer than their closest approach, which is real', (_, one, other) => {
  fc.assert(
    fc.property(fc.noBias(one), fc.noBias(other), (a, b) => {
      const clouds = [samplesOfCurve(a), samplesOfCurve(b)];
      const gapTo = (cloud, point) =>
        cloud.reduce((least, sample) => Math.min(least, apart(sample, point)), Infinity);
      const sampled = Math.min(...clouds[0].map((sample) => gapTo(clouds[1], sample)));
      for (const { distance, point } of [closestApproach(a, b), closestApproach(b, a)]) {
        expect(distance).toBeLessThan(sampled + 1e-7);
        expect(distance).toBeGreaterThan(sampled - SPACING);
        for (const cloud of clouds) {
          expect(Math.abs(gapTo(cloud, point) - distance / 2)).toBeLessThan(SPACING);
        }
      }
    }),
    { numRuns: 300 },
  );
});

test('the distance stays the same when both curves are turned or mirrored', () => {
  const mapped = ({ kind, ...points }, change) => ({
    kind,
    ...Object.fromEntries(Object.entries(points).map(([name, point]) => [name, change(point)])),
  });
  const curves = fc.noBias(fc.oneof(segments, arcs));
  fc.assert(
    fc.property(
      curves,
      curves,
      (a, b) =>
        [([x, y]) => [-x, y], ([x, y]) => [y, x], ([x, y]) => [-y, x]].every((change) => {
          const { distance } = closestApproach(mapped(a, change), mapped(b, change));
          return Math.abs(distance - closestApproach(a, b).distance) < 1e-7;
        }),
    ),
    { numRuns: 2000 },
  );
});
