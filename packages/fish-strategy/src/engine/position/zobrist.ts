/** Scatters the bits of a 32-bit number, one to one, so that near inputs look unrelated. */
export function scramble(value: number): number {
  let bits = (value + 0x9e3779b9) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A 64-bit Zobrist key, in two halves, of a set of things that are each named by a number. */
export class Key {
  low = 0;
  high = 0;

  clear(): void {
    this.low = this.high = 0;
  }

  /** Adds the thing, or takes it out again. Two multiplications cost less than a table would. */
  toggle(thing: number): void {
    const bits = scramble(thing);
    this.low ^= bits;
    this.high ^= Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  }

  merge(other: Key): void {
    this.low ^= other.low;
    this.high ^= other.high;
  }

  copy(other: Key): void {
    this.low = other.low;
    this.high = other.high;
  }
}

// The low three bits of a thing tell its kind.
export const tileThing = (cell: number): number => cell << 3;
export const penguinThing = (cell: number, player: number): number => (cell << 3) | (player + 1);
export const turnThing = (player: number): number => (player << 3) | 5;
export const leadThing = (player: number, lead: number): number => (lead << 5) | (player << 3) | 6;
