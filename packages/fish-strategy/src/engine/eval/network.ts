import { unpackWeights } from '../weights/pack.js';
import CROWD_NETWORK from '../weights/crowd-network.json';
import DUEL_NETWORK from '../weights/duel-network.json';
import { type NetworkInputs, PLACING, SEAT_INPUTS } from './network-inputs.js';
import { headShares, HIDDEN, NetworkLayout } from './network-layout.js';

/**
 * A neural network with one hidden layer of rectified linear units, and a direct path from each
 * input to the output of its seat. An output is in average tiles.
 */
export class Network {
  /** By seat, after `run`. */
  readonly outputs = new Float64Array(4);
  private readonly hidden = new Float64Array(HIDDEN);
  private readonly firstLayer: Float64Array;
  /** For each phase in turn, its blend of the heads. */
  private readonly heads: Float64Array;

  constructor(private readonly layout: NetworkLayout, weights: Float64Array) {
    const { firstLayerSize, headSize } = layout;
    this.firstLayer = weights.subarray(0, firstLayerSize);
    this.heads = new Float64Array((PLACING + 1) * headSize);
    for (let phase = 0; phase <= PLACING; phase++) {
      headShares(phase).forEach((share, head) => {
        for (let at = 0; at < headSize; at++) {
          this.heads[phase * headSize + at] += share
            * weights[firstLayerSize + head * headSize + at];
        }
      });
    }
  }

  run(inputs: NetworkInputs): void {
    const { hidden, heads, layout } = this;
    const { indices, amounts, ends } = inputs;
    const head = inputs.phase * layout.headSize;
    for (let unit = 0; unit < HIDDEN; unit += 8) this.sumEightUnits(inputs, unit);
    for (let unit = 0; unit < HIDDEN; unit++) {
      const sum = hidden[unit] + heads[head + unit];
      // Twice the positive part, without a branch.
      hidden[unit] = sum + Math.abs(sum);
    }
    for (let seat = 0, at = 0; seat < ends.length; seat++) {
      const outputs = head + layout.outputs + seat * HIDDEN;
      const direct = head + layout.direct + (Math.min(seat, 1) - seat) * SEAT_INPUTS;
      let sum = 0;
      for (let unit = 0; unit < HIDDEN; unit++) sum += hidden[unit] * heads[outputs + unit];
      sum /= 2;
      for (const end = ends[seat]; at < end; at++) sum += amounts[at] * heads[direct + indices[at]];
      this.outputs[seat] = sum;
    }
  }

  /** Most of the time goes here, and eight sums are as many as stay in registers. */
  private sumEightUnits({ indices, amounts, ends }: NetworkInputs, first: number): void {
    const { firstLayer, hidden } = this;
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let at = 0, count = ends[ends.length - 1]; at < count; at++) {
      const row = indices[at] * HIDDEN + first;
      const amount = amounts[at];
      a += amount * firstLayer[row];
      b += amount * firstLayer[row + 1];
      c += amount * firstLayer[row + 2];
      d += amount * firstLayer[row + 3];
      e += amount * firstLayer[row + 4];
      f += amount * firstLayer[row + 5];
      g += amount * firstLayer[row + 6];
      h += amount * firstLayer[row + 7];
    }
    hidden[first] = a;
    hidden[first + 1] = b;
    hidden[first + 2] = c;
    hidden[first + 3] = d;
    hidden[first + 4] = e;
    hidden[first + 5] = f;
    hidden[first + 6] = g;
    hidden[first + 7] = h;
  }
}

let duel: Network | undefined;
let crowd: Network | undefined;

/** One network is for two players, and one for three or four. Each is unpacked on first use. */
export function networkFor(playerCount: number): Network {
  return playerCount <= 2
    ? duel ??= new Network(new NetworkLayout(2), unpackWeights(DUEL_NETWORK))
    : crowd ??= new Network(new NetworkLayout(4), unpackWeights(CROWD_NETWORK));
}
