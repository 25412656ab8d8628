// Zobrist keys. A position's is the exclusive or of those of its facts.
import { Cell } from './numbering';

export type Key = u64;

/** A bit mixer: a one-to-one map of 32-bit numbers under which near inputs look unrelated. */
export function mix32(value: u32): u32 {
  let bits = value + 0x9e3779b9;
  bits = (bits ^ (bits >> 16)) * 0x85ebca6b;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35;
  return bits ^ (bits >> 16);
}

/** The low three bits of a fact tell its kind. Mixing it needs no table of random keys. */
function keyOf(fact: i32): Key {
  const bits = mix32(fact);
  return (u64((bits ^ (bits >> 15)) * 0x2c1b3c6d) << 32) | bits;
}

export function tileKey(cell: Cell): Key {
  return keyOf(cell << 3);
}

export function penguinKey(cell: Cell, player: i32): Key {
  return keyOf((cell << 3) | (player + 1));
}

export function turnKey(player: i32): Key {
  return keyOf((player << 3) | 5);
}

export function leadKey(player: i32, lead: i32): Key {
  return keyOf((lead << 5) | (player << 3) | 6);
}
