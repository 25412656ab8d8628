import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isInside, LaneIndex, laneOf, lanesThrough, shareLength } from './lanes.js';

const lanes = fc.record({ isRow: fc.boolean(), at: fc.nat(2) });
const spans = fc.tuple(fc.nat(12), fc.integer({ min: 1, max: 5 })).map((
  [start, length],
) => [start, start + length]);
const pointOn = ({ isRow, at }, along) => (isRow ? [along, at] : [at, along]);
const stretchOn = (lane, [start, end]) => ({ min: pointOn(lane, start), max: pointOn(lane, end) });
const wholeNumbersIn = ([start, end]) =>
  Array.from({ length: end - start + 1 }, (_, index) => start + index);
const pointsInCommon = (a, b) =>
  wholeNumbersIn(a).filter((value) => wholeNumbersIn(b).includes(value)).length;

test('a lane has one name, which every point on it gives, and no other point', () => {
  const point = fc.tuple(fc.nat(2), fc.nat(2));
  fc.assert(fc.property(lanes, spans, point, (lane, span, [x, y]) => {
    const isOn = (lane.isRow ? y : x) === lane.at;
    expect(lanesThrough([x, y]).includes(laneOf(stretchOn(lane, span)))).toBe(isOn);
  }));
});

test('being inside, and sharing length, agree with a count of whole points', () => {
  fc.assert(
    fc.property(lanes, spans, spans, (lane, a, b) => {
      expect(shareLength(stretchOn(lane, a), stretchOn(lane, b))).toBe(pointsInCommon(a, b) > 1);
      expect(isInside(stretchOn(lane, a), pointOn(lane, b[0]))).toBe(
        wholeNumbersIn(a).slice(1, -1).includes(b[0]),
      );
    }),
    { numRuns: 500 },
  );
});

test('the index finds the first stretch of a lane that touches a box and passes a test', () => {
  const candidates = fc.array(fc.record({ lane: lanes, span: spans, passes: fc.boolean() }), {
    maxLength: 60,
    size: 'max',
  });
  const isSame = (a, b) => a.isRow === b.isRow && a.at === b.at;
  const overlap = (a, b) => isSame(a.lane, b.lane) && pointsInCommon(a.span, b.span) > 1;
  fc.assert(fc.property(candidates, lanes, spans, (candidates, lane, span) => {
    const items = candidates
      .reduce(
        (kept, one) => (kept.some((other) => overlap(one, other)) ? kept : [...kept, one]),
        [],
      )
      .map((item) => ({ ...item, ...stretchOn(item.lane, item.span) }));
    const [first] = items
      .filter((item) => item.passes && isSame(item.lane, lane) && pointsInCommon(item.span, span))
      .sort((a, b) => a.span[0] - b.span[0]);
    const box = stretchOn(lane, span);
    expect(new LaneIndex(items).find(laneOf(box), box, ({ passes }) => passes)).toBe(first);
  }));
});
