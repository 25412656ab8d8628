// Arithmetic on runs of real numbers, whose lengths are multiples of four.
import { Slice } from '../support/slice';

export type Reals = Slice<f32>;

/** Adds `factor` times the run in `from` to the run in `to`. */
export function addScaled(
  to: Reals,
  toAt: i32,
  from: Reals,
  fromAt: i32,
  length: i32,
  factor: f32,
): void {
  const factors = f32x4.splat(factor);
  for (let at = 0; at < length; at += 4) {
    const scaled = f32x4.mul(factors, from.vector(fromAt + at));
    to.write<v128>(toAt + at, f32x4.add(to.vector(toAt + at), scaled));
  }
}

/** The dot product of all of `first` with a run in `second`. */
export function dot(first: Reals, second: Reals, secondAt: i32): f32 {
  let sums = f32x4.splat(0);
  for (let at = 0; at < first.length; at += 4) {
    sums = f32x4.add(sums, f32x4.mul(first.vector(at), second.vector(secondAt + at)));
  }
  return sumLanes(sums);
}

/** Sets `to` to a run in `from`, with 0 wherever `gates` is not above 0. */
export function gate(to: Reals, from: Reals, fromAt: i32, gates: Reals): void {
  for (let at = 0; at < to.length; at += 4) {
    const isOpen = f32x4.gt(gates.vector(at), f32x4.splat(0));
    to.write<v128>(at, v128.and(from.vector(fromAt + at), isOpen));
  }
}

export function rectify(units: Reals): void {
  gate(units, units, 0, units);
}

export function clear(reals: Reals): void {
  reals.fillVectors(f32x4.splat(0));
}

export function sumLanes(vector: v128): f32 {
  const halves = f32x4.add(vector, f32x4.shuffle(vector, vector, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}
