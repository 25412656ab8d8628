// Small sets, of directions or of players, kept as the bits of a number.

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Whether more than one bit is set. */
export function isSeveral(bits: number): boolean {
  return (bits & (bits - 1)) !== 0;
}

export function countBits(bits: number): number {
  return bits === 0 ? 0 : 1 + countBits(bits & (bits - 1));
}
