import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areNear, BoxIndex, boxOf } from './box.js';

const number = fc.integer({ min: -6, max: 6 });
const points = fc.array(fc.tuple(number, number), { minLength: 1, maxLength: 3 });
const boxes = points.map(boxOf);
const from = (min, max) => Array.from({ length: max - min + 1 }, (_, index) => min + index);

test('a box reaches from the least to the most of each coordinate', () => {
  fc.assert(fc.property(points, (points) => {
    const sorted = [0, 1].map((axis) => points.map((point) => point[axis]).sort((a, b) => a - b));
    expect(boxOf(points)).toEqual({
      min: sorted.map((values) => values[0]),
      max: sorted.map((values) => values.at(-1)),
    });
  }));
});

test('boxes are near exactly when, along each axis, they have points within the margin', () => {
  fc.assert(
    fc.property(boxes, boxes, fc.nat(3), (a, b, margin) => {
      const isNear = [0, 1].every((axis) =>
        from(a.min[axis], a.max[axis]).some((x) =>
          from(b.min[axis], b.max[axis]).some((y) => Math.abs(x - y) <= margin)
        )
      );
      return areNear(a, b, margin) === isNear;
    }),
    { numRuns: 1000 },
  );
});

test('the index lists the near boxes, in order', () => {
  const many = fc.array(boxes, { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(many, boxes, fc.option(fc.nat(3), { nil: undefined }), (all, box, margin) => {
      expect(new BoxIndex(all).near(box, margin)).toEqual(
        [...all.keys()].filter((index) => areNear(all[index], box, margin ?? 0)),
      );
    }),
  );
});
