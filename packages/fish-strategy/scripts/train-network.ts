import { mix32 } from '../src/engine/mix.js';
import { Adam } from './adam.js';
import { descend, type Model } from './descend.js';
import type { Game } from './game.js';
import { headShares, HIDDEN, NetworkLayout, SEAT_INPUTS } from './shape.js';
import { isTeaching, setTargets, type ValueSample, valueSamples } from './value-samples.js';

/** Fits the evaluation's network to these games, by weighted least squares. */
export function trainNetwork(games: readonly Game[], seats: number): Float64Array {
  const histories = games.map(valueSamples);
  const model = new NetworkModel(new NetworkLayout(seats), histories);
  descend(model, histories.flat().filter(isTeaching), { epochs: 50, rate: 0.008 });
  return model.optimiser.weights;
}

/** The same function as the engine's `Network`, with its gradient. */
export class NetworkModel implements Model<ValueSample> {
  readonly optimiser: Adam;
  private readonly hidden = new Float64Array(HIDDEN);
  private readonly hiddenErrors = new Float64Array(HIDDEN);
  private readonly outputs = new Float64Array(4);

  constructor(
    private readonly layout: NetworkLayout,
    private readonly histories: readonly (readonly ValueSample[])[],
  ) {
    const weights = new Float64Array(layout.size).map((_, at) => 0.15 * mix32(at) / 2 ** 31);
    this.optimiser = new Adam(weights, 0.02);
  }

  beforeEpoch(): void {
    for (const history of this.histories) setTargets(history, (sample) => this.forward(sample));
  }

  lossOf(sample: ValueSample, isLearning: boolean): number {
    const outputs = this.forward(sample);
    // Only the differences between the seats matter.
    const errors = sample.target.map((target, seat) => outputs[seat] - target);
    const mean = errors.reduce((sum, error) => sum + error) / errors.length;
    const slopes = errors.map((error) => sample.weight * (error - mean));
    if (isLearning) this.backward(sample, slopes);
    return slopes.reduce((sum, slope) => sum + slope * slope, 0) / sample.weight;
  }

  forward({ indices, amounts, phase, target }: ValueSample): Float64Array {
    const { hidden, outputs, layout, optimiser: { weights } } = this;
    const heads = this.headsOf(phase);
    hidden.fill(0);
    outputs.fill(0);
    for (let at = 0; at < indices.length; at++) {
      const row = indices[at] * HIDDEN;
      const amount = amounts[at];
      for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] += amount * weights[row + unit];
    }
    for (const [head, share] of heads) {
      for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] += share * weights[head + unit];
    }
    for (const [head, share] of heads) {
      for (let seat = 0; seat < target.length; seat++) {
        const row = head + layout.outputs + seat * HIDDEN;
        for (let unit = 0; unit < HIDDEN; unit++) {
          if (hidden[unit] > 0) outputs[seat] += share * hidden[unit] * weights[row + unit];
        }
      }
      for (let at = 0; at < indices.length; at++) {
        const weight = weights[head + layout.direct + directOf(indices[at])];
        outputs[seatOf(indices[at])] += share * amounts[at] * weight;
      }
    }
    return outputs;
  }

  private backward({ indices, amounts, phase }: ValueSample, slopes: readonly number[]): void {
    const { hidden, hiddenErrors, layout, optimiser: { weights, gradient } } = this;
    const heads = this.headsOf(phase);
    hiddenErrors.fill(0);
    for (const [head, share] of heads) {
      for (let seat = 0; seat < slopes.length; seat++) {
        const row = head + layout.outputs + seat * HIDDEN;
        for (let unit = 0; unit < HIDDEN; unit++) {
          if (hidden[unit] <= 0) continue;
          gradient[row + unit] += share * slopes[seat] * hidden[unit];
          hiddenErrors[unit] += share * slopes[seat] * weights[row + unit];
        }
      }
      for (let at = 0; at < indices.length; at++) {
        const slope = slopes[seatOf(indices[at])];
        gradient[head + layout.direct + directOf(indices[at])] += share * amounts[at] * slope;
      }
    }
    for (const [head, share] of heads) {
      for (let unit = 0; unit < HIDDEN; unit++) gradient[head + unit] += share * hiddenErrors[unit];
    }
    for (let at = 0; at < indices.length; at++) {
      const row = indices[at] * HIDDEN;
      const amount = amounts[at];
      for (let unit = 0; unit < HIDDEN; unit++) gradient[row + unit] += amount * hiddenErrors[unit];
    }
  }

  /** Where each head that counts in this phase starts, and how much it counts. */
  private headsOf(phase: number): (readonly [start: number, share: number])[] {
    const { firstLayerSize, headSize } = this.layout;
    return headShares(phase).map((share, head) =>
      [firstLayerSize + head * headSize, share] as const
    )
      .filter(([, share]) => share > 0);
  }
}

function seatOf(input: number): number {
  return (input / SEAT_INPUTS) | 0;
}

function directOf(input: number): number {
  return input < SEAT_INPUTS ? input : SEAT_INPUTS + input % SEAT_INPUTS;
}
