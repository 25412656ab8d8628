import { MAX_PLAYERS, Position } from '../position/position';
import { Ints, Slice } from '../support/slice';
import { Extractor } from './extractor';
import { FirstLayer } from './first-layer';
import {
  AREA_DIVISOR,
  HEADS,
  headShare,
  headStart,
  HIDDEN,
  OPENING,
  PLACING,
  WEIGHT_SCALE,
} from './network-layout';

/** What a whole number of the first layer's sums is worth, if it does not count fish. */
const SUM_UNIT = 1.0 / (WEIGHT_SCALE * AREA_DIVISOR);

export function phaseOf(position: Position, found: Extractor): i32 {
  return position.isPlacing ? PLACING : min(found.sharedTiles, OPENING);
}

/** The weights after the first layer, for one phase. */
class Head {
  readonly biases: Slice<f64> = Slice.zeroed<f64>(HIDDEN);
  /** At `seat * HIDDEN + unit`. */
  readonly outputs: Slice<f64>;
  /** How much the direct weights of each trained head count. */
  readonly shares: Slice<f64> = Slice.zeroed<f64>(4);

  constructor(seats: i32, weights: Ints<i32>, phase: i32) {
    this.outputs = Slice.zeroed<f64>(seats * HIDDEN);
    for (let head = 0; head < HEADS; head++) {
      const first = headStart(seats, head);
      const scale = headShare(phase, head) / WEIGHT_SCALE;
      this.shares[head] = headShare(phase, head);
      for (let at = 0; at < HIDDEN; at++) this.biases[at] += scale * weights[first + at];
      for (let at = 0; at < seats * HIDDEN; at++) {
        this.outputs[at] += scale * weights[first + HIDDEN + at];
      }
    }
  }
}

/**
 * A neural network with one hidden layer of rectified linear units, and a direct path from each
 * input to the output of its seat.
 */
export class Network {
  /** By seat, after `run`: what it can expect of the tiles in play, in average tiles. */
  readonly outputs: Slice<f64> = Slice.zeroed<f64>(MAX_PLAYERS);
  private readonly firstLayer: FirstLayer;
  private readonly hidden: Slice<f64> = Slice.zeroed<f64>(HIDDEN);
  private readonly heads: Slice<Head> = Slice.zeroed<Head>(PLACING + 1);

  constructor(seats: i32, weights: Ints<i32>) {
    this.firstLayer = new FirstLayer(seats, weights);
    for (let phase = 0; phase <= PLACING; phase++) {
      this.heads[phase] = new Head(seats, weights, phase);
    }
  }

  /** The position must be the last one extracted. */
  run(position: Position, found: Extractor): void {
    const head = this.heads[phaseOf(position, found)], hidden = this.hidden;
    const fishUnit = f64x2.splat(SUM_UNIT / position.grid.meanFish);
    this.firstLayer.run(position, found);
    for (let unit = 0; unit < HIDDEN; unit += 2) {
      const sums = f64x2.add(this.twoSums(unit, fishUnit), head.biases.vector(unit));
      hidden.write<v128>(unit, f64x2.pmax(sums, f64x2.splat(0)));
    }
    for (let seat = 0; seat < position.playerCount; seat++) {
      const direct = HIDDEN + 4 * seat;
      let sums = f64x2.mul(this.twoSums(direct, fishUnit), head.shares.vector(0));
      sums = addProducts(sums, this.twoSums(direct + 2, fishUnit), head.shares.vector(2));
      for (let unit = 0, weights = head.outputs; unit < HIDDEN; unit += 2) {
        sums = addProducts(sums, hidden.vector(unit), weights.vector(seat * HIDDEN + unit));
      }
      this.outputs[seat] = f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
    }
  }

  /** Two of the first layer's sums, as real numbers. */
  @inline
  private twoSums(index: i32, fishUnit: v128): v128 {
    const fish = f64x2.convert_low_i32x4_s(i64x2.splat(this.firstLayer.fishSums.read<i64>(index)));
    const other = f64x2.convert_low_i32x4_s(
      i64x2.splat(this.firstLayer.otherSums.read<i64>(index)),
    );
    return addProducts(f64x2.mul(fish, fishUnit), other, f64x2.splat(SUM_UNIT));
  }
}

function addProducts(sums: v128, a: v128, b: v128): v128 {
  return f64x2.add(sums, f64x2.mul(a, b));
}
