// Small sets, of directions or of players, kept as the bits of a number.

export function hasBit(bits: i32, index: i32): bool {
  return ((bits >> index) & 1) !== 0;
}

/** Whether more than one bit is set. */
export function isSeveral(bits: i32): bool {
  return (bits & (bits - 1)) !== 0;
}
