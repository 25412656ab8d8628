import { FEATURE_COUNT } from '../eval/features';
import {
  HIDDEN_UNITS,
  hiddenWeights,
  NETWORK_SCALE,
  outputWeights,
  PENGUIN_UNITS,
  penguinWeights,
  SEAT_INPUTS,
} from '../eval/network-layout';
import { INPUTS_PER_PENGUIN } from '../eval/penguin-inputs';
import { MAX_PLAYERS } from '../position/position';
import { Slice } from '../support/slice';
import { Sample } from './sample';
import { addScaled, clear, dot, gate, Reals, rectify } from './vectors';

/** The same function as the engine's `Network`, in real numbers and with its gradient. */
export class RealNetwork {
  // What `forward` found, for `backward`.
  private readonly penguinUnits: Reals[] = [];
  private readonly inputs: Reals = Slice.zeroed<f32>(MAX_PLAYERS * SEAT_INPUTS);
  private readonly hiddenUnits: Reals = Slice.zeroed<f32>(HIDDEN_UNITS);
  private readonly outputs: Reals = Slice.zeroed<f32>(MAX_PLAYERS);

  // The slope of the loss at each of those.
  private readonly penguinSlopes: Reals = Slice.zeroed<f32>(PENGUIN_UNITS);
  private readonly inputSlopes: Reals = Slice.zeroed<f32>(MAX_PLAYERS * SEAT_INPUTS);
  private readonly hiddenSlopes: Reals = Slice.zeroed<f32>(HIDDEN_UNITS);
  private readonly outputSlopes: Reals = Slice.zeroed<f32>(MAX_PLAYERS);

  constructor(private readonly seats: i32, private readonly weights: Reals) {}

  /** Returns the outputs by player, in average tiles. */
  forward(sample: Sample): v128 {
    const weights = this.weights, inputs = this.inputs, hidden = this.hiddenUnits;
    clear(inputs);
    for (let seat = 0; seat < sample.playerCount; seat++) {
      for (let at = 0; at < FEATURE_COUNT; at++) {
        inputs[seat * SEAT_INPUTS + at] = f32(sample.feature(seat, at)) / f32(NETWORK_SCALE);
      }
    }
    for (let penguin = 0; penguin < sample.penguinCount; penguin++) {
      this.addPenguin(sample, penguin);
    }
    clear(hidden);
    for (let input = 0; input < sample.playerCount * SEAT_INPUTS; input++) {
      addScaled(hidden, 0, weights, hiddenWeights(input), HIDDEN_UNITS, inputs[input]);
    }
    rectify(hidden);
    clear(this.outputs);
    for (let seat = 0; seat < sample.playerCount; seat++) {
      this.outputs[sample.playerAt(seat)] = dot(hidden, weights, outputWeights(this.seats, seat));
    }
    return this.outputs.vector(0);
  }

  /** Follows `forward`. Given the slope of the loss at each output, it adds to the gradient. */
  backward(sample: Sample, outputSlopes: v128, gradient: Reals): void {
    const weights = this.weights, hidden = this.hiddenUnits, slopes = this.hiddenSlopes;
    this.outputSlopes.write<v128>(0, outputSlopes);
    clear(slopes);
    for (let seat = 0; seat < sample.playerCount; seat++) {
      const row = outputWeights(this.seats, seat), slope = this.outputSlopes[sample.playerAt(seat)];
      addScaled(gradient, row, hidden, 0, HIDDEN_UNITS, slope);
      addScaled(slopes, 0, weights, row, HIDDEN_UNITS, slope);
    }
    gate(slopes, slopes, 0, hidden);
    for (let input = 0; input < sample.playerCount * SEAT_INPUTS; input++) {
      const row = hiddenWeights(input);
      addScaled(gradient, row, slopes, 0, HIDDEN_UNITS, this.inputs[input]);
      if (input % SEAT_INPUTS >= FEATURE_COUNT) this.inputSlopes[input] = dot(slopes, weights, row);
    }
    for (let penguin = 0; penguin < sample.penguinCount; penguin++) {
      const seat = sample.seatOf(penguin);
      gate(this.penguinSlopes, this.inputSlopes, sumOf(seat), this.penguinUnits[penguin]);
      for (let index = 0; index < INPUTS_PER_PENGUIN; index++) {
        const row = penguinWeights(seat, sample.penguinInput(penguin, index));
        addScaled(gradient, row, this.penguinSlopes, 0, PENGUIN_UNITS, 1);
      }
    }
  }

  private addPenguin(sample: Sample, penguin: i32): void {
    if (penguin === this.penguinUnits.length) {
      this.penguinUnits.push(Slice.zeroed<f32>(PENGUIN_UNITS));
    }
    const units = this.penguinUnits[penguin], seat = sample.seatOf(penguin);
    clear(units);
    for (let index = 0; index < INPUTS_PER_PENGUIN; index++) {
      const row = penguinWeights(seat, sample.penguinInput(penguin, index));
      addScaled(units, 0, this.weights, row, PENGUIN_UNITS, 1);
    }
    rectify(units);
    addScaled(this.inputs, sumOf(seat), units, 0, PENGUIN_UNITS, 1);
  }
}

/** Where the sum of a seat's penguins is among the inputs of the hidden layer. */
function sumOf(seat: i32): i32 {
  return seat * SEAT_INPUTS + FEATURE_COUNT;
}
