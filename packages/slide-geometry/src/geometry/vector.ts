import type { Point } from '../level/level.js';

export function minus(a: Point, b: Point): Point {
  return [a[0] - b[0], a[1] - b[1]];
}

/** The point `times` steps of `step` away from `from`. */
export function moved(from: Point, step: Point, times = 1): Point {
  return [from[0] + step[0] * times, from[1] + step[1] * times];
}

export function dot(a: Point, b: Point): number {
  return a[0] * b[0] + a[1] * b[1];
}

export function cross(a: Point, b: Point): number {
  return a[0] * b[1] - a[1] * b[0];
}

export function distance(a: Point, b: Point): number {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  return Math.sqrt(x * x + y * y);
}

export function unit(vector: Point): Point {
  const length = Math.sqrt(dot(vector, vector));
  return [vector[0] / length, vector[1] / length];
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** A point as messages and pictures give it, to three decimals. */
export function coordinates(point: Point): string {
  return point.map((value) => Math.round(value * 1000) / 1000).join();
}

export function formatPoint(point: Point): string {
  return `[${coordinates(point)}]`;
}
