import { MAX_PLAYERS, Position } from '../position/position';
import { Ints, Slice } from '../support/slice';
import { Extractor } from './extractor';
import { FEATURE_COUNT } from './features';
import { HiddenLayer } from './hidden-layer';
import { InputScale } from './input-scale';
import {
  HIDDEN_UNITS,
  NETWORK_SCALE,
  outputWeights,
  PENGUIN_UNITS,
  penguinWeights,
  SEAT_INPUTS,
} from './network-layout';
import { INPUTS_PER_PENGUIN } from './penguin-inputs';

/**
 * A quantised neural network with two layers of rectified linear units. The first looks at each
 * active penguin alone. The second is given their sum for each player, and the players' features.
 */
export class Network {
  /** By seat, after `run`: how many fish it can expect of the tiles in play. */
  readonly outputs: Slice<f64> = Slice.zeroed<f64>(MAX_PLAYERS);
  /** Those of the hidden layer, after `run`. */
  readonly inputs: Ints<i16> = Ints.zeroed<i16>(MAX_PLAYERS * SEAT_INPUTS);
  private readonly scale: InputScale = new InputScale();
  private readonly weights: Ints<i16>;
  private readonly hidden: HiddenLayer;

  constructor(private readonly seats: i32, weights: Ints<i32>) {
    this.weights = Ints.zeroed<i16>(weights.length);
    this.hidden = new HiddenLayer(seats * SEAT_INPUTS, weights);
    for (let at = 0; at < weights.length; at++) this.weights[at] = weights[at];
  }

  /** The position must be the last one extracted. */
  run(position: Position, found: Extractor): void {
    const scale = this.scale, playerCount = position.playerCount;
    scale.fit(position, found);
    for (let seat = 0, player = position.turn; seat < playerCount; seat++) {
      scale.writeFeatures(found, player, this.inputs.stored, seat * SEAT_INPUTS);
      this.sumPenguins(found, position.firstPenguin[player], position.endPenguin[player], seat);
      player = position.playerAfter(player);
    }
    this.hidden.run(this.inputs.stored, playerCount * SEAT_INPUTS);
    const unit = scale.fishPerTile / (NETWORK_SCALE * NETWORK_SCALE);
    for (let seat = 0; seat < playerCount; seat++) this.outputs[seat] = unit * this.output(seat);
  }

  /** Runs the penguin layer on each of a player's penguins. */
  @inline
  private sumPenguins(found: Extractor, first: i32, end: i32, seat: i32): void {
    const weights = this.weights.stored, on = found.penguinInputs.on, isActive = found.isActive;
    const base = penguinWeights(seat, 0);
    const zero = i16x8.splat(0), share = i16x8.splat(this.scale.penguinShare);
    let lowSums = zero, highSums = zero;
    for (let penguin = first; penguin < end; penguin++) {
      if (!isActive[penguin]) continue;
      let low = zero, high = zero;
      const next = (penguin + 1) * INPUTS_PER_PENGUIN;
      for (let at = next - INPUTS_PER_PENGUIN; at < next; at += 3) {
        const a = base + on[at] * PENGUIN_UNITS;
        const b = base + on[at + 1] * PENGUIN_UNITS;
        const c = base + on[at + 2] * PENGUIN_UNITS;
        low = addThree(low, weights.vector(a, 0), weights.vector(b, 0), weights.vector(c, 0));
        high = addThree(high, weights.vector(a, 1), weights.vector(b, 1), weights.vector(c, 1));
      }
      lowSums = addRectified(lowSums, low, share);
      highSums = addRectified(highSums, high, share);
    }
    this.inputs.stored.write<v128>(seat * SEAT_INPUTS + FEATURE_COUNT, lowSums);
    this.inputs.stored.write<v128>(seat * SEAT_INPUTS + FEATURE_COUNT + 8, highSums);
  }

  @inline
  private output(seat: i32): i32 {
    const units = this.hidden.units, weights = this.weights.stored;
    const row = outputWeights(this.seats, seat);
    let sums = i32x4.splat(0);
    for (let unit = 0; unit < HIDDEN_UNITS; unit += 8) {
      sums = i32x4.add(sums, i32x4.dot_i16x8_s(units.vector(unit), weights.vector(row + unit)));
    }
    sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
    return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
  }
}

function addRectified(sums: v128, units: v128, share: v128): v128 {
  return i16x8.add_sat_s(sums, i16x8.q15mulr_sat_s(i16x8.max_s(units, i16x8.splat(0)), share));
}

function addThree(sums: v128, a: v128, b: v128, c: v128): v128 {
  return i16x8.add(i16x8.add(sums, a), i16x8.add(b, c));
}
