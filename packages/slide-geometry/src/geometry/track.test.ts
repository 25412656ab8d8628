import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rods } from '../../test/levels.js';
import { samplesOf, samplesOfCurve } from '../../test/sampling.js';
import { boxOf } from './box.js';
import { curveOf, pieceBox, trackOf } from './track.js';

const rounded = (value) =>
  JSON.parse(
    JSON.stringify(value),
    (_, part) => typeof part === 'number' ? Math.round(part * 1e6) / 1e6 + 0 : part,
  );
const pointsOf = (track, pieces, slid) =>
  pieces.filter(({ far }) => far > slid).flatMap((piece) =>
    samplesOfCurve(curveOf(track, piece, slid))
  );

test('pieces run end to end from the stop to the tip, in whatever order the arcs are listed', () => {
  const shuffled = rods.chain((rod) =>
    fc.tuple(fc.constant(rod), fc.shuffledSubarray(rod.arcs, { minLength: rod.arcs.length }))
  );
  fc.assert(fc.property(shuffled, ([rod, arcs]) => {
    const { pieces, length } = trackOf({ ...rod, arcs });
    expect([0, ...pieces.map(({ far }) => far)]).toEqual([
      ...pieces.map(({ near }) => near),
      length,
    ]);
    expect(pieces.filter(({ near, far }) => near >= far)).toEqual([]);
    expect(pieces).toEqual(trackOf(rod).pieces);
  }));
});

test('the curves are the rod as the rules draw it, however far it has slid', () => {
  const isCovered = (points, by) =>
    points.filter((_, index) => index % 20 === 0).every(([x, y]) =>
      by.some((point) => Math.abs(point[0] - x) < 0.021 && Math.abs(point[1] - y) < 0.021)
    );
  fc.assert(
    fc.property(rods, fc.nat(19), (rod, twentieths) => {
      const track = trackOf(rod);
      const slid = track.length * twentieths / 20;
      const [ours, theirs] = [pointsOf(track, track.pieces, slid), samplesOf(rod, slid)];
      expect([isCovered(ours, theirs), isCovered(theirs, ours)]).toEqual([true, true]);

      const curves = track.pieces.filter(({ far }) => far > slid).map((piece) =>
        curveOf(track, piece, slid)
      );
      for (const curve of curves) {
        expect(curve.kind).toBe(curve.centre ? 'arc' : 'segment');
        const points = samplesOfCurve(curve);
        expect(rounded([curve.from, curve.to])).toEqual(rounded([points[0], points.at(-1)]));
      }
    }),
    { numRuns: 100 },
  );
});

test('each piece is in the one lane of its side, and every box fits what slides through it', () => {
  fc.assert(
    fc.property(rods, (rod) => {
      const track = trackOf(rod);
      const { pieces, lanes } = track;
      expect(lanes.flatMap((lane) => lane.pieces).sort((a, b) => a.near - b.near)).toEqual(pieces);
      expect(rounded(track.box)).toEqual(rounded(boxOf(pointsOf(track, pieces, 0))));
      for (const lane of lanes) {
        expect(new Set(lane.pieces.map(({ side }) => side)).size).toBe(1);
        const ground = [rod.stop, rod.tip, ...pointsOf(track, lane.pieces, 0)];
        expect(rounded(lane.box)).toEqual(rounded(boxOf(ground)));
      }
      for (const piece of pieces) {
        expect(rounded(pieceBox(track, piece, piece.near, piece.far))).toEqual(
          rounded(boxOf(pointsOf(track, [piece], 0))),
        );
      }
    }),
    { numRuns: 50 },
  );
});
