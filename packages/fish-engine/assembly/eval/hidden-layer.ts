import { Ints, Slice } from '../support/slice';
import { HIDDEN_UNITS, hiddenWeights, NETWORK_SHIFT } from './network-layout';

/** The network's dense layer. It needs no biases, as one feature of each player is always 1. */
export class HiddenLayer {
  /** After `run`. */
  readonly units: Slice<i16> = Slice.zeroed<i16>(HIDDEN_UNITS);
  /** A unit's weights for two inputs are side by side, as one dot product takes both. */
  private readonly pairs: Ints<i16>;

  constructor(inputCount: i32, weights: Ints<i32>) {
    this.pairs = Ints.zeroed<i16>(inputCount * HIDDEN_UNITS);
    for (let input = 0; input < inputCount; input++) {
      const first = (input & ~1) * HIDDEN_UNITS + (input & 1);
      for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
        this.pairs[first + 2 * unit] = weights[hiddenWeights(input) + unit];
      }
    }
  }

  /** The inputs from `count` on, which are those of empty seats, count as 0. */
  run(inputs: Slice<i16>, count: i32): void {
    const pairs = this.pairs.stored, zero = i32x4.splat(0);
    // More sums at once would not fit the registers.
    for (let unit = 0; unit < HIDDEN_UNITS; unit += 16) {
      let a = zero, b = zero, c = zero, d = zero;
      for (let input = 0, row = 2 * unit; input < count; input += 4, row += 4 * HIDDEN_UNITS) {
        const first = inputs.splat32(input), second = inputs.splat32(input + 2);
        const next = row + 2 * HIDDEN_UNITS;
        a = addProducts(a, first, pairs.vector(row, 0), second, pairs.vector(next, 0));
        b = addProducts(b, first, pairs.vector(row, 1), second, pairs.vector(next, 1));
        c = addProducts(c, first, pairs.vector(row, 2), second, pairs.vector(next, 2));
        d = addProducts(d, first, pairs.vector(row, 3), second, pairs.vector(next, 3));
      }
      this.units.write<v128>(unit, rectified(a, b));
      this.units.write<v128>(unit + 8, rectified(c, d));
    }
  }
}

function addProducts(sums: v128, a: v128, aWeights: v128, b: v128, bWeights: v128): v128 {
  return i32x4.add(sums, i32x4.add(i32x4.dot_i16x8_s(a, aWeights), i32x4.dot_i16x8_s(b, bWeights)));
}

function rectified(first: v128, second: v128): v128 {
  const units = i16x8.narrow_i32x4_s(
    i32x4.shr_s(first, NETWORK_SHIFT),
    i32x4.shr_s(second, NETWORK_SHIFT),
  );
  return i16x8.max_s(units, i16x8.splat(0));
}
