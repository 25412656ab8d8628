// `contact.test.ts` holds whole plays to the rules, roughly. These hold `firstTouch` to a search
// with none of its shortcuts, exactly.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rodPairs } from '../../test/levels.js';
import { areNear } from './box.js';
import { firstTouch, still, touchAtRest } from './contact.js';
import { closestApproach } from './curve.js';
import { curveOf, trackOf } from './track.js';

const WIDTH = 0.25;

function curvesAt({ track, slid, isSliding }, travel) {
  const total = slid + (isSliding ? travel : 0);
  return track.pieces.filter(({ far }) => far >= total).map((piece) =>
    curveOf(track, piece, total)
  );
}

function gapAt([a, b], travel) {
  const others = curvesAt(b, travel);
  const distances = curvesAt(a, travel).flatMap((curve) =>
    others.map((other) => closestApproach(curve, other).distance)
  );
  return Math.min(...distances) - WIDTH;
}

/** No gap closes faster than at twice the speed of a rod, so these steps pass over no touch. */
function plainTravel(motions) {
  for (let travel = 0, gap; travel < Infinity; travel += gap / 2) {
    gap = gapAt(motions, travel);
    if (gap < 1e-11) return travel;
  }
  return undefined;
}

const sliding = (track, share) => ({ track, slid: share * track.length, isSliding: true });
const shares = fc.oneof(fc.constant(0), fc.nat(96).map((number) => number / 97));
const tracks = fc.noBias(rodPairs)
  .map((pair) => pair.map(trackOf))
  .filter(([a, b]) => areNear(a.box, b.box, WIDTH));

const oneSlides = fc.tuple(tracks, shares).map(([[a, b], share]) => [sliding(a, share), still(b)]);
const bothSlide = fc.tuple(tracks, shares, shares).map(([pair, ...shares]) =>
  pair.map((track, index) => sliding(track, shares[index]))
);
const areApart = (motions) => gapAt(motions, 0) > 1e-6;

test.each([['one slides', oneSlides], ['both slide', bothSlide]])(
  'the first touch is the plain one, to a billionth of a unit, when %s',
  (_, pairs) => {
    const seen = { touch: 0, none: 0 };
    fc.assert(
      fc.property(fc.noBias(pairs).filter(areApart), (motions) => {
        const travel = plainTravel(motions);
        seen[travel === undefined ? 'none' : 'touch']++;
        for (const touch of [firstTouch(...motions), firstTouch(...motions.toReversed())]) {
          expect(touch?.travel).toEqual(travel && expect.closeTo(travel, 6));
          if (!touch) continue;
          expect(Math.abs(gapAt(motions, touch.travel))).toBeLessThan(1e-9);
          const spot = { kind: 'segment', from: touch.point, to: touch.point };
          for (const motion of motions) {
            const distances = curvesAt(motion, touch.travel).map((curve) =>
              closestApproach(curve, spot).distance
            );
            expect(Math.min(...distances)).toBeCloseTo(WIDTH / 2, 7);
          }
        }
      }),
      { numRuns: 400 },
    );
    expect(Math.min(seen.touch, seen.none)).toBeGreaterThan(20);
  },
);

test('a rod can be touched, at exactly its width, until the very instant that it is gone', () => {
  const whole = fc.integer({ min: 2, max: 20 });
  fc.assert(fc.property(whole, whole, fc.constantFrom(-0.5, -1e-7, 0), (arcAt, extra, spare) => {
    // The arc's centre is 1 + 1/4 from the stop at [0, 0] when it comes to [1, 3/4].
    const travel = arcAt - 0.75;
    const arcs = [{ at: [1, arcAt], bulge: 'left' }];
    const passing = sliding(trackOf({ stop: [1, -3], tip: [1, arcAt + 1], arcs }), 0);
    const track = trackOf({ stop: [0, 0], tip: [-arcAt - extra, 0], arcs: [] });
    const leaving = { track, slid: track.length - travel - spare, isSliding: true };
    expect(firstTouch(passing, leaving)?.travel).toEqual(
      spare < 0 ? undefined : expect.closeTo(travel, 8),
    );
  }));
});

test('rods touch at rest exactly when there is no gap between them', () => {
  fc.assert(
    fc.property(
      tracks,
      (pair) => (touchAtRest(...pair) === undefined) === areApart(pair.map(still)),
    ),
    { numRuns: 200 },
  );
});

test('no touch is found without asking whether to stop', () => {
  const stop = () => {
    throw new Error('stopped');
  };
  fc.assert(
    fc.property(oneSlides.filter((motions) => firstTouch(...motions) !== undefined), (motions) => {
      expect(() => firstTouch(...motions, stop)).toThrow('stopped');
    }),
    { numRuns: 20 },
  );
});
