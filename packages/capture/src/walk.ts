// Distances and times here are whole numbers of tenths, so no rounding depends on floating point.
import type { Cell } from './chase.js';

/**
 * Twice the distance in tenths of a metre, rounded down. That is all that rounding half up needs:
 * for a whole n, floor(x / n + 1/2) = floor((floor(2x) + n) / 2n). The root is of a whole number
 * far below 2^52, where `Math.sqrt` cannot land on the wrong side of a whole number.
 */
function doubledDistance(from: Cell, to: Cell): number {
  return Math.floor(Math.sqrt(squareMetresBetween(from, to) * 20 * 20));
}

/** The time of the walk in tenths of a minute, from the unrounded distance, rounded half up. */
export function walkTenths(from: Cell, to: Cell, speed: number): number {
  return Math.floor((doubledDistance(from, to) + speed) / (2 * speed));
}

/** The distance in metres, rounded half up to one decimal. */
export function metresBetween(from: Cell, to: Cell): number {
  return Math.floor((doubledDistance(from, to) + 1) / 2) / 10;
}

/** The least whole speed at which `walkTenths` is at most `tenths`. */
export function speedToWalkWithin(from: Cell, to: Cell, tenths: number): number {
  return tenths < 0 ? Infinity : Math.floor(doubledDistance(from, to) / (2 * tenths + 1)) + 1;
}

export function squareMetresBetween(from: Cell, to: Cell): number {
  return 1e6 * ((from.latitude - to.latitude) ** 2 + (from.longitude - to.longitude) ** 2);
}
