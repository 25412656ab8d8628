/** As `i32(value)`, which V8 compiles into several times as many instructions. */
export function truncate(value: f64): i32 {
  return i32(i64(value));
}

/** As `max`, but with no branches, since it need not care about NaN or -0. */
export function higher(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}
