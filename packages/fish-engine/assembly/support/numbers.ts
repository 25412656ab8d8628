/** As `i32(value)`, which V8 compiles into several times as many instructions. */
export function truncate(value: f64): i32 {
  return i32(i64(value));
}
