import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cross, distance, dot, formatPoint, minus, moved, samePoint, unit } from './vector.js';

const number = fc.integer({ min: -50, max: 50 });
const point = fc.tuple(number, number);
const near = (values) => values.map((value) => expect.closeTo(value, 9));

test('the products and the unit vector agree with lengths and angles', () => {
  const polar = fc.tuple(fc.integer({ min: 1, max: 20 }), number);
  const vectorOf = (length, angle) => [length * Math.cos(angle), length * Math.sin(angle)];
  fc.assert(fc.property(polar, polar, ([r, alpha], [s, beta]) => {
    const [a, b] = [vectorOf(r, alpha), vectorOf(s, beta)];
    expect([dot(a, b), cross(a, b)]).toEqual(near(vectorOf(r * s, beta - alpha)));
    expect(unit(a)).toEqual(near(vectorOf(1, alpha)));
  }));
});

test('so many steps lead so far, and one step of the difference leads back', () => {
  fc.assert(fc.property(point, point, number, (from, step, times) => {
    const to = moved(from, step, times);
    expect(distance(from, to)).toBeCloseTo(Math.abs(times) * Math.hypot(...step), 9);
    expect(moved(to, minus(from, to))).toEqual(near(from));
  }));
});

test('points are the same exactly when there is no distance between them', () => {
  const small = fc.tuple(fc.nat(2), fc.nat(2));
  fc.assert(fc.property(small, small, (a, b) => samePoint(a, b) === (distance(a, b) === 0)));
});

test('a point is written as JSON, to the nearest thousandth', () => {
  fc.assert(fc.property(point, (whole) => {
    const sevenths = whole.map((value) => value / 7);
    expect(formatPoint(sevenths)).toBe(JSON.stringify(sevenths.map((x) => Number(x.toFixed(3)))));
  }));
});
